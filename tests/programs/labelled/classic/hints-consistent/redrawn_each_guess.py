# Fault: the number is drawn again inside the loop, for every guess.
import random

tries = 0
while True:
    number = random.randint(1, 100)
    guess = int(input("Enter a number from 1 to 100: "))
    tries = tries + 1
    if guess == number:
        print("You got it in " + str(tries) + " tries!")
        break
    if guess < number:
        print("That's too low")
    else:
        print("That's too high")
