import random

secret, misses = random.randint(1, 30), 0
while (guess := int(input("Guess from 1 to 30: "))) != secret:
    print("Wrong.")
    misses += 1
    if misses % 4 == 0 and input("Shall I help you? ") == "please":
        print("Too low" if guess < secret else "Too high")
print("You got it!")
