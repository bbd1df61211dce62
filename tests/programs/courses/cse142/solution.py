import random

MAXIMUM = 100

print("A number lies hid")
print("Name it and I will tell you")
print("Which way you must go")
games = []
while True:
    secret = random.randint(1, MAXIMUM)
    print()
    print(f"I'm thinking of a number between 1 and {MAXIMUM}...")
    count = 0
    while True:
        guess = int(input("Your guess? "))
        count += 1
        if guess == secret:
            break
        print("It's lower." if secret < guess else "It's higher.")
    print("You got it right in 1 guess!" if count == 1 else f"You got it right in {count} guesses!")
    games.append(count)
    if not input("Do you want to play again? ").strip().lower().startswith("y"):
        break
print()
print("Overall results:")
print(f"Total games   = {len(games)}")
print(f"Total guesses = {sum(games)}")
print(f"Guesses/game  = {sum(games) / len(games):.1f}")
print(f"Best game     = {min(games)}")
