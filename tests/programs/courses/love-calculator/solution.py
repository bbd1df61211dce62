print("Welcome to the Love Calculator!")
names = (input("What is your name? ") + input("What is their name? ")).lower()
first = sum(names.count(letter) for letter in "true")
second = sum(names.count(letter) for letter in "love")
score = int(f"{first}{second}")
if score < 10 or score > 90:
    print(f"Your score is {score}, you go together like coke and mentos.")
elif 40 <= score <= 50:
    print(f"Your score is {score}, you are alright together.")
else:
    print(f"Your score is {score}.")
