import random

import sys

if len(sys.argv) < 2:
    sys.exit("usage: game.py NAME")
secret, tried = random.randint(1, 50), []
while True:
    tried.append(int(input("Guess from 1 to 50: ")))
    if tried[-1] == secret:
        break
    print("Too low" if tried[-1] < secret else "Too high")
print("You win!")
