import random

number = random.randint(1, 9)
count = 0
print("I have picked a number between 1 and 9.")
while True:
    text = input("What's your guess (or 'exit')? ")
    if text == "exit":
        print(f"Giving up? The number was {number}.")
        break
    guess = int(text)
    count += 1
    if guess < number:
        print("Too low!")
    elif guess > number:
        print("Too high!")
    else:
        print("Exactly right!")
        print(f"Guesses taken: {count}")
        break
