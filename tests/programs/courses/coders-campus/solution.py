import random

secret = random.randint(1, 100)
misses = 0
while misses < 5:
    pick = int(input("Pick a number between 1 and 100 "))
    if not 1 <= pick <= 100:
        print("Your guess is not between 1 and 100, please try again")
        continue
    if pick == secret:
        print("You win!")
        break
    misses += 1
    print("Please pick a higher number" if pick < secret else "Please pick a lower number")
else:
    print("You lose!")
    print(f"The number to guess was: {secret}")
