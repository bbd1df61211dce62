import random

print("You have 5 chances to find my number, from 1 to 100.")
level = input("Easy (10 chances), Medium (5 chances) or Hard (3 chances)? Press Enter for the first: ")
secret = random.randint(1, 100)
for _ in range({"Medium": 5, "Hard": 3}.get(level, 10)):
    guess = int(input("Your guess: "))
    if guess == secret:
        print("You win!")
        break
    print("Too low" if guess < secret else "Too high")
else:
    print("You lose.")
