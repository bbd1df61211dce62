# Correct: a new round starts by itself; q quits and shows a summary.
import random
rounds = []
x = random.randint(1, 20)
k = 0
print("Round 1 - I picked a number from 1 to 20. Type q to quit any time.")
while True:
    s = input("> ").strip()
    if s.lower() == "q":
        break
    if not s.isdigit():
        print("huh?")
        continue
    k += 1
    if int(s) > x:
        print("mine is smaller")
    elif int(s) < x:
        print("mine is bigger")
    else:
        print("yes!! got it in", k)
        rounds.append(k)
        x, k = random.randint(1, 20), 0
        print("\nRound", len(rounds) + 1, "- I picked a new number from 1 to 20.")
print("Rounds won:", len(rounds))
if rounds:
    print("Average guesses: %.1f" % (sum(rounds) / len(rounds)))
