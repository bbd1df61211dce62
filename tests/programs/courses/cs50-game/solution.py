import random


def positive(prompt):
    while True:
        try:
            number = int(input(prompt))
        except ValueError:
            continue
        if number > 0:
            return number


secret = random.randint(1, positive("Level: "))
while (guess := positive("Guess: ")) != secret:
    print("Too small!" if guess < secret else "Too large!")
print("Just right!")
