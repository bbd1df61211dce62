# Sleeps briefly in the middle of each reply, and asks again on text.
import random
import time

secret = random.choice(range(1, 101))
history = []
print("I'm thinking of a number between 1 and 100.")
while secret not in history:
    try:
        guess = int(input("What is it? "))
    except ValueError:
        print("Digits only, please.")
        continue
    history.append(guess)
    print("Let me check...", end=" ", flush=True)
    time.sleep(0.2)
    if secret > guess:
        print("my number is greater than", guess)
    elif secret < guess:
        print("my number is less than", guess)
print("Yes! You found it. Attempts:", len(history))
