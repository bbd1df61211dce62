import random

def play():
    secret = random.randint(1, 20)
    for _ in range(4):
        guess = int(input("Guess from 1 to 20: "))
        if guess == secret:
            print("You win!")
            return True
        print("Too low" if guess < secret else "Too high")
    print("You lose. The number was {secret}.")


play()
