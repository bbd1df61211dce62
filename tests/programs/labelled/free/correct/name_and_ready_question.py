# Correct: asks a name and whether you want to play, then gives three tries at a digit.
import random, time
who = input("Hi! What should I call you? ")
if input(f"Nice to meet you {who}. Want to play a game? (y/n) ").lower().startswith("y"):
    print("Let me think of a digit, 0-9...")
    time.sleep(1)
    digit = random.randrange(10)
    print("Got one! You get three tries.")
    for word in ("First", "Second", "Last"):
        g = int(input(word + " try: "))
        if g == digit:
            print(f"Wow {who}, you read my mind!")
            break
        elif g > digit:
            print(f"Sorry {who}, that's too much.")
        else:
            print(f"Sorry {who}, that's not enough.")
    else:
        print("I win! My digit was", digit)
print("Bye", who)
