import random

drawn = random.randint(1, 100)
print("I have chosen a number between 1 and 100.")
while (pick := int(input("Enter your guess: "))) != drawn:
    print("Your guess is too high." if pick > drawn else "Your guess is too low.")
print("Correct! You guessed the number.")
