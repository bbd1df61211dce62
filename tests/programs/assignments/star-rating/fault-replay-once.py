import random

def play():
    secret = random.randint(1, 1000)
    print("I have a number between 1 and 1000. Can you guess it?")
    guess = int(input("Type your first guess: "))
    count = 1
    while guess != secret:
        if guess < secret:
            guess = int(input("Too low. Try again: "))
        else:
            guess = int(input("Too high. Try again: "))
        count += 1
    print(f"You guessed the number in {count} guesses!")
    if count < 10:
        print("Excellent, you must know the trick!")
    elif count == 10:
        print("That is about average.")
    else:
        print("You should be able to do better!")

play()
if input("Would you like to play again (yes or no)? ") == "yes":
    play()
# FAULT: the game can be replayed only once
