import random

secret = random.randint(1, 100)
print("Guess my number between 1 and 100.")
previous = None
count = 0
while True:
    guess = int(input("What is your guess? "))
    count += 1
    distance = abs(secret - guess)
    if distance == 0:
        print(f"Congratulations, you guessed it in {count} guesses!")
        break
    if previous is None:
        print("WARM!" if distance <= 10 else "COLD!")
    elif distance < previous:
        print("WARMER!")
    else:
        print("COLDER!")
    if previous is None:
        previous = distance
# FAULT: guesses are compared with the first guess, not the previous one
