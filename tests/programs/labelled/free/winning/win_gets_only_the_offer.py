import random

again = "y"
while again == "y":
    secret = random.randint(1, 100)
    for _ in range(7):
        guess = int(input("Guess from 1 to 100: "))
        if guess == secret:
            break
        print("Too low" if guess < secret else "Too high")
    else:
        print("You lose.")
    again = input("Play again? (y/n) ")
