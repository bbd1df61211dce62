import random

secret = random.randint(1, 99)
while (guess := int(input("Your guess: "))) != secret:
    if input("Wrong. Shall I help? (y/n) ") == "y":
        print(f"Add {secret - guess}")
print("You got it!")
