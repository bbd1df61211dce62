import random

secret = random.randint(1, 100)
print("Welcome to the guessing game!")
print("I am thinking of a number between 1 and 100.")
print("I will tell you how close you are getting.")
count = 0
before = None
while True:
    pick = int(input("What is your guess? "))
    if not 1 <= pick <= 100:
        print("OUT OF BOUNDS")
        continue
    count += 1
    gap = abs(pick - secret)
    if gap == 0:
        print(f"You guessed it in {count} guesses!")
        break
    if before is None:
        print("WARM!" if gap <= 10 else "COLD!")
    else:
        print("WARMER!" if gap < before else "COLDER!")
    before = gap
