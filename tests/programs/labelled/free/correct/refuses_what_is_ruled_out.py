import random

secret, low, high, left = random.randint(1, 100), 1, 100, 8
print("You have 8 tries to find my number, from 1 to 100.")
while left:
    guess = int(input("Your guess: "))
    if not low <= guess <= high:
        print("You know better than that.")
        continue
    left -= 1
    if guess == secret:
        print("You win!")
        break
    print("Too low" if guess < secret else "Too high")
    low, high = (guess + 1, high) if guess < secret else (low, guess - 1)
else:
    print("You lose.")
