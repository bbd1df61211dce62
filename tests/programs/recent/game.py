# Quotes inside an f-string's braces need Python 3.12.
import random

secret, tries = random.randint(1, 100), 0
while True:
    guess = int(input("Guess a number between 1 and 100: "))
    tries += 1
    if guess == secret:
        break
    print(f"Too {"low" if guess < secret else "high"}.")
print(f"Correct! You took {tries} guesses.")
