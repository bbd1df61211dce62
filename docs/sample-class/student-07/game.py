import random

print("*** You are playing the CSC100 Guessing Game ***")
played = 0
won = 0
again = "y"
while again == "y":
    number = random.randint(1, 100)
    tries = 0
    played += 1
    while True:
        guess = int(input("Enter a number between 1 and 100 (-1 to give up): "))
        if guess == -1:
            print("*** QUITTER ***")
            break
        if guess < 1:
            print(guess, "is too small...")
            continue
        if guess > 100:
            print(guess, "is too big...")
            continue
        if guess == number:
            print("*** GOT IT *** it took you", tries, "guesses")
            won += 1
            break
        tries += 1
        print("nope...higher" if guess < number else "nope...lower")
    again = input("Do you want to play again? (y/n): ")

print("Thanks for playing the CSC100 guessing game.")
print("You played", played, "games and won", won, "of them.")
print("Your winning percentage was %.1f%%." % (won / played * 100))
