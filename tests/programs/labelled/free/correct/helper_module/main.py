# Two files; asks a name and then a menu that sets the range; replay is yes/no.
import secrets
from helpers import ask_int

TOPS = {1: 10, 2: 100, 3: 500}

player = input("Enter your name: ")
print("Hi", player)
print("1) Easy (1-10)\n2) Normal (1-100)\n3) Hard (1-500)")
top = TOPS[ask_int("Select difficulty: ", 1, 3)]
playing = True
while playing:
    hidden = secrets.randbelow(top) + 1
    n = 1
    while (g := ask_int(f"Guess a number between 1 and {top}: ", 1, top)) != hidden:
        print("Try a bigger number" if g < hidden else "Try a smaller number")
        n += 1
    print(f"That's correct, {player}! You used {n} attempt(s).")
    playing = input("Do you want to play again? yes/no: ").lower() in ("yes", "y")
print("See you!")
