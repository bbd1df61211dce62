# Fault: crashes on every wrong guess by adding an int to a string.
import random
target = random.randint(1, 100)
count = 1
guess = int(input("Guess a number between 1 and 100: "))
while guess != target:
    if guess > target:
        print("Sorry, " + guess + " is too high")
    else:
        print("Sorry, " + guess + " is too low")
    guess = int(input("Have another go: "))
    count += 1
print("You got it in", count, "guesses")
