import random

more = "y"
while more == "y":
    secret, guess = random.randrange(100), 0
    print("Guess from 1 to 100.")
    while guess != secret:
        guess = int(input())
        if guess != secret:
            print("Higher" if guess < secret else "Lower")
    more = input("You win! Play again? (y/n) ")
