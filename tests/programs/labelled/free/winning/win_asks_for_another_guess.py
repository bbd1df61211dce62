import random

secret = random.randint(1, 20)
while True:
    guess = int(input("Guess the number from 1 to 20: "))
    print("You win!" if guess == secret else "Too low" if guess < secret else "Too high")
