# Correct: both bounds are typed on one line; guesses are asked for by ordinal.
import math
from random import randrange

def nth(n):
    if 10 < n < 14:
        return str(n) + "th"
    return str(n) + {1: "st", 2: "nd", 3: "rd"}.get(n % 10, "th")

parts = input("Type the lower and upper bound with a space between: ").split()
while len(parts) < 2:
    parts += input("...and the upper bound: ").split()
a, b = int(parts[0]), int(parts[1])
pick = randrange(a, b + 1)
goes = max(1, math.ceil(math.log2(b - a + 1)))
print("OK! A perfect player needs", goes, "guesses, so that's all you get.")
for i in range(1, goes + 1):
    g = int(input("Your " + nth(i) + " guess: "))
    if g == pick:
        print("Congratulations! Nailed it on the", nth(i), "guess.")
        break
    print("Aim higher." if g < pick else "Aim lower.")
else:
    print("I had", pick, "in mind. Better luck next time!")
