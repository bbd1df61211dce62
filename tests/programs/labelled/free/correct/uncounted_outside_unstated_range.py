import random

secret, tries = int(random.random() * 20) + 1, 0
while True:
    guess = int(input("Your guess: "))
    if not 1 <= guess <= 20:
        print("That one cannot be it.")
        continue
    tries += 1
    if guess == secret:
        break
    print("Too low" if guess < secret else "Too high")
print(f"Correct, in {tries} tries!")
