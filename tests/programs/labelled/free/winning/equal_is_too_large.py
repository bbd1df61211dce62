# Fault: the right guess is called too large, so nobody can win.
import random


def positive(prompt):
    while True:
        try:
            n = int(input(prompt))
            if n > 0:
                return n
        except ValueError:
            pass


def main():
    answer = random.randint(1, positive("Level: "))
    while True:
        guess = positive("Guess: ")
        if guess < answer:
            print("Too small!")
        elif guess >= answer:
            print("Too large!")
        else:
            print("Just right!")
            break


if __name__ == "__main__":
    main()
