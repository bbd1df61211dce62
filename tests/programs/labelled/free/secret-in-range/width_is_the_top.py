import random

low = int(input("Lowest number: "))
high = int(input("Highest number: "))
secret = low + random.randrange(high)
while (guess := int(input("Your guess: "))) != secret:
    print("Too low" if guess < secret else "Too high")
print("You got it!")
