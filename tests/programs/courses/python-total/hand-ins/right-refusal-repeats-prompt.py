import random

name = input("Name? ")
secret, used, slips = random.randint(1, 100), 0, 0
print(f"{name}, find my number from 1 to 100. You have 8 tries.")
while used < 8:
    guess = int(input("Type a number from 1 to 100: "))
    if not 1 <= guess <= 100:
        slips += 1
        print("Type a number from 1 to 100")
        continue
    used += 1
    if guess == secret:
        print(f"Well done, in {used} tries!")
        break
    print("Too low" if guess < secret else "Too high")
