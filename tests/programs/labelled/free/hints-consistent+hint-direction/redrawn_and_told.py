import random

while True:
    secret = random.randint(1, 10)
    if int(input("Guess from 1 to 10: ")) == secret:
        break
    print("Wrong. I had", secret)
print("You win!")
