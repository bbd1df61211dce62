# Correct: states no range (it is 1 to 30), counts nothing, and misspells its hints.
from random import *
n = randint(1, 30)
g = int(input("guess my number "))
while g != n:
    if g > n:
        print("to high")
    if g < n:
        print("to low")
    g = int(input("guess again "))
print("u got it")
