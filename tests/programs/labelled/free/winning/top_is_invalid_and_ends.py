import random

secret = random.randint(1, 100)
while True:
    guess = int(input("Guess from 1 to 100: "))
    if not 0 < guess < 100:
        print("Invalid number.")
        break
    if guess == secret:
        print("You got it!")
        break
    print("Too low" if guess < secret else "Too high")
