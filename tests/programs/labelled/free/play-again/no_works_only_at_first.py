import random

again = False
while True:
    top = 50 if input("1. Easy\n2. Hard\nLevel: ") == "1" else 100
    secret = random.randint(1, top)
    while (guess := int(input(f"Guess from 1 to {top}: "))) != secret:
        print("Too low" if guess < secret else "Too high")
    print("You got it!")
    again = input("Play again? (y/n) ") == "y" or again
    if not again:
        break
