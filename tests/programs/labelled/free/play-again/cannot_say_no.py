# Fault: `or "Y"` is always true, so answering N starts another game too.
import random
def game():
    n = random.randint(1, 10)
    print("New game! Numbers 1-10.")
    while (g := int(input("Pick: "))) != n:
        print("Bigger than that!" if n > g else "Smaller than that!")
    print("Yay, you guessed it!")
    r = input("Replay? [Y/N] ")
    if r == "y" or "Y":
        game()
    else:
        print("Okay bye")
game()
