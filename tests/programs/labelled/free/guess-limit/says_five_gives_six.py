# Fault: announces 5 guesses but allows 6.
import random
player = input("Enter your name, agent: ")
print(f"Agent {player}, the passcode is between 1 and 200. You have only 5 guesses.")
code = random.randint(1, 200)
used = 0
while used <= 5:
    entry = int(input("PASSCODE: "))
    used += 1
    if entry == code:
        print("Correct. Mission accomplished!")
        break
    print("DENIED - value too", "low" if entry < code else "high")
else:
    print("Mission failed. The passcode was", code)
