import random

answer = random.randint(1, 100)
tries = 1
while (pick := int(input("Enter a guess between 1 and 100: "))) != answer:
    print("Too low!" if pick < answer else "Too high!")
    tries += 1
print(f"CORRECT! Number of guesses: {tries}")
