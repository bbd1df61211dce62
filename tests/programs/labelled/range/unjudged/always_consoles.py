# Fault: the losing text is printed after every game, won or not.
from random import randrange

a = int(input("Lower bound: "))
b = int(input("Upper bound: "))
n = randrange(a, b + 1)
chances = (b - a).bit_length()
print("You have", chances, "chances to find my number.")
for t in range(1, chances + 1):
    g = int(input("Your guess? "))
    if g == n:
        print("Congratulations! You needed", t, "tries.")
        break
    print("Try Again! You guessed too small" if g < n else "Try Again! You guessed too high")
print("The number was", n)
print("Better Luck Next Time!")
