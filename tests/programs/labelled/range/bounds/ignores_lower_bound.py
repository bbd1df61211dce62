# Fault: the secret is drawn from 1 to the size of the range, so the lower bound is not added.
import math, random
start = int(input("Start of range: "))
end = int(input("End of range: "))
size = end - start + 1
hidden = random.randint(1, size)
turns = max(1, math.ceil(math.log(size, 2)))
print(f"Find my number between {start} and {end} in {turns} turns")
while turns > 0:
    turns -= 1
    mine = int(input("Your number? "))
    if mine == hidden:
        print("Congratulations!!")
        quit()
    print("You went too high" if mine > hidden else "You went too low")
print("Better luck next time, it was", hidden)
