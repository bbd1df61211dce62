import random

secret = random.randint(1, 20)
for _ in range(3):
    guess = int(input("Guess from 1 to 20: "))
    print("You win! Game over." if guess == secret else "Too low" if guess < secret else "Too high")
