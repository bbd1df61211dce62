import random

while True:
    secret = random.randint(1, 10)
    print("You win!" if int(input("Guess from 1 to 10: ")) == secret else f"The number was {secret}.")
    while (more := input("Play again? (y/n) ")) not in ("y", "n"):
        pass
    if more == "n":
        break
