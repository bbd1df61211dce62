import random

TOP = 100
print("Hello there, and welcome.")
name = input("Your name: ")
counts = []
while True:
    secret = random.randint(1, TOP)
    print(f"{name}, I picked one of 1-{TOP}.")
    count = 0
    while True:
        pick = int(input("Try a number: "))
        count += 1
        if pick == secret:
            break
        print("Too low" if pick < secret else "Too high")
    print(f"Well done! Attempts: {count}")
    counts.append(count)
    if input("Another round (y/n)? ")[:1] not in ("y", "Y"):
        break
print(f"You played {len(counts)} rounds, and used {sum(counts)} attempts.")
print(f"Your record is {min(counts)}, and your average {sum(counts) / len(counts):.2f}.")
input("Press Enter to exit")
