# Fault: no named constants, only bare numbers.
import random

print("*** You are playing the CSC100 Guessing Game ***")
played = 0
won = 0
while True:
    number = random.randint(1, 100)
    misses = set()
    played += 1
    while True:
        g = int(input("Enter a number between 1 and 100 (-1 to give up): "))
        if g == -1:
            print("*** Quitter ***")
            break
        elif g < 1:
            print(g, "is too small...")
        elif g > 100:
            print(g, "is too big...")
        elif g == number:
            print("*** Got It *** It took you", len(misses) + 1, "guesses")
            won += 1
            break
        elif g in misses:
            print("What part of nope don't you understand?")
        else:
            misses.add(g)
            if len(misses) > 5:
                print("Nope...", "Higher" if number > g else "Lower")
            else:
                print("Nope...")
    if played == 4:
        break
    if input("Do you want to play again? (y/n): ").strip().lower() != "y":
        break

print("Thanks for playing the CSC100 guessing game.")
print("You played", played, "games and won", won, "of them.")
print("Your winning percentage was %.1f%%." % (won / played * 100))
