import random

while True:
    secret = random.randint(1, 20)
    guess = int(input("Guess from 1 to 20: "))
    verdict = "Correct!" if guess == secret else "Too low." if guess < secret else "Too high."
    print(verdict, "Mine:", secret)
