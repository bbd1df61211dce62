# Fault: calls append on a set, so it crashes on the first wrong guess.
import random

MIN_NUMBER = 1
MAX_NUMBER = 100
EXIT_VALUE = -1
MAX_GAMES = 4
HINT_THRESHOLD = 5

print("*** You are playing the CSC100 Guessing Game ***")
played = 0
won = 0
while True:
    number = random.randint(MIN_NUMBER, MAX_NUMBER)
    misses = set()
    played += 1
    while True:
        g = int(input(f"Enter a number between {MIN_NUMBER} and {MAX_NUMBER} ({EXIT_VALUE} to give up): "))
        if g == EXIT_VALUE:
            print("*** Quitter ***")
            break
        elif g < MIN_NUMBER:
            print(g, "is too small...")
        elif g > MAX_NUMBER:
            print(g, "is too big...")
        elif g == number:
            print("*** Got It *** It took you", len(misses) + 1, "guesses")
            won += 1
            break
        elif g in misses:
            print("What part of nope don't you understand?")
        else:
            misses.append(g)
            if len(misses) > HINT_THRESHOLD:
                print("Nope...", "Higher" if number > g else "Lower")
            else:
                print("Nope...")
    if played == MAX_GAMES:
        break
    if input("Do you want to play again? (y/n): ").strip().lower() != "y":
        break

print("Thanks for playing the CSC100 guessing game.")
print("You played", played, "games and won", won, "of them.")
print("Your winning percentage was %.1f%%." % (won / played * 100))
