import random

print("Up to which number would you like to guess?")
top = int(input())
while top < 5:
    print("Make it 5 at least.")
    top = int(input())
secret = random.randint(1, top)
print(f"I have one from 1 to {top}.")
while (guess := int(input())) != secret:
    print("Too low" if guess < secret else "Too high")
print("You got it!")
