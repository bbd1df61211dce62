import random

secret = random.randint(1, 10)
while (pick := int(input("Guess a number between 1 and 10: "))) != secret:
    print("Too low, try again!" if pick < secret else "Too high, try again!")
print("You guessed it! You won!")
