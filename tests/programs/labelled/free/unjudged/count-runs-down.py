import random

secret = random.randint(1, 100)
for chances in range(9, 0, -1):
    guess = int(input("Guess from 1 to 100: "))
    if guess == secret:
        print(f"You got it in {chances} tries!")
        break
    print("Too low" if guess < secret else "Too high")
else:
    print("You lose")
