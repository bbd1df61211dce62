import random

for level in (1, 2):
    secret = random.randint(1, 100 * level)
    for _ in range(8 * level):
        guess = int(input(f"Guess the number (1-{100 * level}): "))
        if guess == secret:
            print("You got it!")
            break
        print("Too low" if guess < secret else "Too high")
    else:
        print("You lose.")
        break
