import random

for number in range(1, 4):
    secret = random.randint(1, 100)
    print(f"Round {number}: Guess my number from 1 to 100.")
    while (guess := int(input("> "))) != secret:
        print("Too low" if guess < secret else "Too high")
    print("You got it!")
