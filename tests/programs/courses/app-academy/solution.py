import random

low = int(input("Enter a min number: "))
high = int(input("Enter a max number: "))
print(f"I'm thinking of a number between {low} and {high}...")
secret = random.randint(low, high)
while (guess := int(input("Enter a guess: "))) != secret:
    print("Too high." if guess > secret else "Too low.")
print("Correct!")
print("You win!")
