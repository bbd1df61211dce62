import random

def play():
    secret = random.randint(1, 20)
    for _ in range(4):
        guess = int(input("Guess from 1 to 20: "))
        if guess == secret:
            print("You win!")
            return True
        print("Too low" if guess < secret else "Too high")


has_won, more = False, "y"
while more == "y":
    has_won = play() or has_won
    if not has_won:
        print("You lose.")
    more = input("Play again? (y/n) ")
