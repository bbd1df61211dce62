import random

secret, tries = random.randint(1, 100), 0
while True:
    guess, tries = int(input("Guess from 1 to 100: ")), tries + 1
    if guess == secret:
        print("You got it!")
        if input("Play again? (y/n) ") != "y":
            break
        secret, tries = random.randint(1, 100), 0
        continue
    print("Too low" if guess < secret else "Too high")
    if tries == 4 and input("Do you want to continue? (y/n) ") != "y":
        break
