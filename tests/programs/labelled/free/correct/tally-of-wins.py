import random

right = missed = 0
while True:
    secret = random.randint(1, 20)
    print("Find my number from 1 to 20. You have 4 guesses.")
    for _ in range(4):
        guess = int(input("Your guess: "))
        if guess == secret:
            print("Well done!")
            right += 1
            break
        print("Too low." if guess < secret else "Too high.")
    else:
        print(f"No guesses left. The number was {secret}.")
        missed += 1
    print(f"So far: {right} correct, {missed} missed")
    if input("Play again? (y/n) ") != "y":
        break
