import random

secret = random.randint(200, 900)
print(f"The price is between {secret // 2} and {secret * 2}.")
while (guess := int(input("Your guess: "))) != secret:
    print("Too low" if guess < secret else "Too high")
print("You win!")
