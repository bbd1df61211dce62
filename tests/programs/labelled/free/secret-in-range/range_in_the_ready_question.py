import random

input("I pick a number from 1 to 50. Are you ready? ")
secret = random.randint(0, 50)
while (guess := int(input("Your guess: "))) != secret:
    print("Too low" if guess < secret else "Too high")
print("You got it!")
