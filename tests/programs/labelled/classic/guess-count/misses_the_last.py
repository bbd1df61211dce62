# Fault: the winning guess is not counted, so the total is one too few.
import random
print("Howdy! I roped a number between 1 and 100.")
steer = random.randint(1, 100)
shots = 0
shot = int(input("Take a shot: "))
while shot != steer:
    shots += 1
    print("Aim higher, partner." if shot < steer else "Aim lower, partner.")
    shot = int(input("Take another shot: "))
print(f"Yeehaw! You got {steer} in {shots} attempts.")
