# Fault: the losing message is outside any condition, so a winner is also told that they lost.
import random
print("Number Quest: 1 to 20, 6 attempts.")
n = random.randint(1, 20)
for a in range(6):
    g = int(input(f"Attempt {a + 1}: "))
    if g == n:
        print("You guessed right!")
        break
    elif g < n:
        print("Cold down there, try higher.")
    else:
        print("Dizzy up there, try lower.")
print("Sorry, you lose. You are out of attempts. The number was", n)
