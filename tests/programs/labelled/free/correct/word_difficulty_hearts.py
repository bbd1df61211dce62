# Correct: difficulty typed as a word, lives as hearts, yes/no replay.
import random
LEVELS = {"easy": 10, "medium": 7, "hard": 5}
again = "yes"
while again in ("yes", "y"):
    level = ""
    while level not in LEVELS:
        level = input("Choose a difficulty. Type 'easy', 'medium' or 'hard': ").lower().strip()
    lives = full = LEVELS[level]
    answer = random.choice(range(1, 101))
    print(f"The number is between 1 and 100. You have {lives} lives.")
    while lives:
        print("♥" * lives + "♡" * (full - lives))
        g = int(input("Make a guess: "))
        if g == answer:
            print("✨ That's it! You win! ✨")
            break
        lives -= 1
        print("📉 Too low" if g < answer else "📈 Too high")
    if lives == 0:
        print(f"💀 You ran out of lives. The answer was {answer}.")
    again = input("Fancy another go? (yes/no) ").lower().strip()
