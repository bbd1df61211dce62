import random

secret = random.randint(1, 10)
print("Guess my number from 1 to 10.")
for left in range(5, 0, -1):
    print(f"You have {left} tries left")
    if int(input()) == secret:
        print("Good job!")
        break
    print("No")
else:
    print("You lose")
