import random

print("88b  d888 88P")
secret, tried = random.randint(1, 50), []
while True:
    tried.append(int(input("Your guess: ")))
    if tried[-1] == secret:
        break
    print("Too low" if tried[-1] < secret else "Too high")
print("You win! You lost 0 times.")
