import random

while (top := int(input("Give a high: "))) < 3:
    print("Use another.")
secret = random.randint(1, top)
while (guess := int(input("Take a guess: "))) != secret:
    print("Too low" if guess < secret else "Too high")
print("You win!")
