import random

secret = random.randint(1, 30)
while True:
    guess = int(input("Guess from 1 to 30: "))
    if guess == secret:
        print("You got it!")
        break
    print("Too low" if guess < secret else "Too high")
    if input("Type K for one more try. ").lower() != "k":
        break
