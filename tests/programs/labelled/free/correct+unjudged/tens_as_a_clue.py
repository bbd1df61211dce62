import random

secret = random.randint(1, 100)
low = (secret - 1) // 5 * 5 + 1
while int(input("Guess my number, 1 to 100: ")) != secret:
    print(f"No. Look among the five from {low}.")
print("You got it!")
