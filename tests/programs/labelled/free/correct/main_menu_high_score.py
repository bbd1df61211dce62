# Correct: a main menu loop with rules and a best score.
import random
best = None
def play():
    global best
    n = random.randint(1, 50)
    used = 0
    print("I am thinking of a number between 1 and 50.")
    while True:
        g = int(input("Guess: "))
        used += 1
        if g < n:
            print("Higher!")
        elif g > n:
            print("Lower!")
        else:
            print("Well done, you needed", used, "guesses.")
            if best is None or used < best:
                best = used
                print("New record!")
            return
while True:
    print("\n=== MAIN MENU ===\n1) Play\n2) How to play\n3) Best score\n4) Exit")
    c = input("Select an option: ").strip()
    if c == "1":
        play()
    elif c == "2":
        print("Guess my number. I will say higher or lower.")
    elif c == "3":
        print("Best so far:", best)
    elif c == "4":
        print("See you!")
        break
    else:
        print("No such option.")
