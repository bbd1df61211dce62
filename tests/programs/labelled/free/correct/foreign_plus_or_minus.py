import random

secret, tried = random.randint(1, 50), []
while True:
    tried.append(int(input("Un nombre entre 1 et 50 ? ")))
    if tried[-1] == secret:
        break
    print("C'est +" if tried[-1] < secret else "C'est -")
print("Bravo !")
