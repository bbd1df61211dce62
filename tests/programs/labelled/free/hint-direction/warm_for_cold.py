import random

secret, last = random.randint(1, 60), 999
while (gap := abs(int(input("Pick from 1 to 60: ")) - secret)) != 0:
    print("Colder" if gap < last and gap < 20 else "Warmer")
    last = gap
print("Well done!")
