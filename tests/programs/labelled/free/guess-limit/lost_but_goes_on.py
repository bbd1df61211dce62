import random

secret, left = random.randint(1, 100), 5
print("From 1 to 100. You have 5 guesses.")
while (guess := int(input("Your guess: "))) != secret:
    left -= 1
    print("You lose." if left <= 0 else "Too low" if guess < secret else "Too high")
print("You got it!")
