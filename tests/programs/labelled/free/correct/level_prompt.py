# Asks for a level, which is the top of the range; terse; reports no count.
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
    while (guess := positive("Guess: ")) != answer:
        print("Too small!" if guess < answer else "Too large!")
    print("Just right!")


if __name__ == "__main__":
    main()
