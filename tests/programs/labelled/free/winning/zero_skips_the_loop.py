import random

secret, guess = random.randrange(100), 0
while guess != secret:
    guess = int(input("Your guess: "))
    if guess != secret:
        print("Too low" if guess < secret else "Too high")
print("You win!")
