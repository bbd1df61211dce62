import random

secret = random.randint(1, 100)
while True:
    guess = int(input("Quel est le nombre ? "))
    if guess < secret:
        print("C'est plus !\n")
    elif guess > secret:
        print("C'est moins !\n")
    else:
        print("Bravo, vous avez trouvé le nombre mystère !!!")
        break
