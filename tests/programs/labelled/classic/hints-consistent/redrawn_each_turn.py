# Fault: the secret is drawn again inside the loop.
import random
print("Welcome! I will tell you if you are too high or too low. The range is 1-100.")
attempts = 0
playing = True
while playing:
    cpu = random.randint(1, 100)
    user = int(input("What do you reckon? "))
    attempts = attempts + 1
    if user < cpu:
        print("Hmm, a little low.")
    elif user > cpu:
        print("Hmm, a little high.")
    else:
        print("Correct! You used", attempts, "attempts.")
        playing = False
