# A correct game, until a test puts names in FAULTS or sentences in ASIDES.
import random

FAULTS = []
ASIDES = {}


def aside(place):
    if place in ASIDES:
        print(ASIDES[place])


def draw():
    return random.randint(1, 99 if "range" in FAULTS else 100)


def hint(guess, secret):
    if "no-hints" in FAULTS:
        print("No.")
    else:
        print("Too low." if (guess < secret) != ("reversed" in FAULTS) else "Too high.")


def play():
    secret = draw()
    limit = 1000 if "no-limit" in FAULTS else 8
    for count in range(1, limit + 1):
        guess = int(input("Your guess: "))
        if "redraws" in FAULTS:
            secret = draw()
        if guess != secret or "hint-on-win" in FAULTS:
            hint(guess, secret)
        if guess == secret:
            print(f"Correct! That took {count - ('miscounts' in FAULTS)} guesses.")
            aside("win")
            return
        aside("miss")
    print(f"You lose. The number was {guess if 'false-secret' in FAULTS else secret}.")
    aside("loss")


print("I am thinking of a number between 1 and 100. You have 8 guesses.")
aside("start")
while True:
    play()
    aside("game")
    if "no-offer" in FAULTS or input("Play again? (y/n) ") != "y":
        break
