# Fault: the two hints are swapped.
import random
from math import ceil, log2
print("*" * 30, "  RANGE GUESSER", "*" * 30, sep="\n")
low = int(input("Lower bound --> "))
high = int(input("Upper bound --> "))
goal = random.randint(low, high)
limit = ceil(log2(high - low + 1)) or 1
print("Chances:", limit)
tried = []
while len(tried) < limit and goal not in tried:
    tried.append(int(input("Guess --> ")))
    if tried[-1] > goal:
        print("My number is larger than", tried[-1])
    elif tried[-1] < goal:
        print("My number is smaller than", tried[-1])
print("Congratulations! You did it." if goal in tried else f"Better luck next time! It was {goal}.")
