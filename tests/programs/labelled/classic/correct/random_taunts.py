# Correct: a randomly chosen taunt comes before each hint.
import random
TAUNTS = ["Ha!", "Is that your best?", "My goldfish plays better.", "Not quite, champ.", "Yawn.", "So wrong it hurts."]
print(random.choice(["Oh, it's you.", "A challenger appears!", "Back for more?"]))
number = random.randint(1, 100)
print("I've got a number from 1 to 100 and you'll never get it.")
n = 0
while True:
    try:
        g = int(input("Go on then: "))
    except ValueError:
        print("That isn't even a number.")
        continue
    n += 1
    if g == number:
        break
    print(random.choice(TAUNTS), "Go higher." if g < number else "Go lower.")
print(f"Ugh, fine. You got it. {n} attempts.")
