import random

secret = random.randint(1, 10)
print(secret, end=" ")
for _ in range(5):
    guess = int(input("guess a number: "))
    if guess == secret:
        print("Correct!")
        break
    print("Too low" if guess < secret else "Too high")
