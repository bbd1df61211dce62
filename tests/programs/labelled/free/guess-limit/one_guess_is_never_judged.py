import random

secret = random.randint(1, 50)
guess = int(input("You have 5 tries. Guess from 1 to 50: "))
for _ in range(5):
    if guess == secret:
        print("You win!")
        break
    guess = int(input("Too low: " if guess < secret else "Too high: "))
