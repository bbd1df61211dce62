import random

secret, guess, count = random.randint(1, 50), 0, 1
while guess != secret:
    guess = int(input("Guess from 1 to 50: "))
    print("Too high" if guess >= secret else "Too low")
    count += 1
print("You win! Number of guesses:", count)
