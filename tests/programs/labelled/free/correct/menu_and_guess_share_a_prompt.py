import random

while True:
    secret = random.randint(1, 100)
    print("I have one from 1 to 100.\n1. Easy (9 tries)\n2. Hard (6 tries)\n3. Custom (A - B)")
    limit = 9 if int(input("Your choice: ")) == 1 else 6
    for tries in range(1, limit + 1):
        guess = int(input("Your choice: "))
        if guess == secret:
            print(f"You got it in {tries} tries!")
            break
        print("Too low" if guess < secret else "Too high")
    else:
        print("You lose.")
    print("Games you won in a row before:", 0)
    if input("Play again? (y/n) ") != "y":
        break
