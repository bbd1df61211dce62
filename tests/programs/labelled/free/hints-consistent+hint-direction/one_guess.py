import random

secret = random.randint(1, 10)
print("That's it!" if int(input("I have a number from 1 to 10. What is it? ")) == secret else "No.")
