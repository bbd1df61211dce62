import random

hidden = random.randint(1, 100)
while True:
    try:
        pick = int(input("Guess the number: "))
    except ValueError:
        print("It's not a number!")
        continue
    if pick == hidden:
        print("You win!")
        break
    print("Too small!" if pick < hidden else "Too big!")
