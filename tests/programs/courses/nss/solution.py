import random

LEVELS = {"easy": 8, "medium": 6, "hard": 4}

level = ""
while level not in LEVELS:
    level = input("Choose a difficulty level (easy, medium, hard): ").strip().lower()

secret = random.randint(1, 100)
print("Guess the secret number between 1 and 100.")
for left in range(LEVELS[level], 0, -1):
    pick = int(input(f"Your guess (guesses left: {left})> "))
    if pick == secret:
        print("Correct! You guessed the secret number.")
        break
    print("Too low." if pick < secret else "Too high.")
