import random

while True:
    secret = random.randint(1, 100)
    while (guess := int(input("Guess from 1 to 100: "))) != secret:
        print("Too low" if guess < secret else "Too high")
    input("You got it!\nPress Enter to play again ")
