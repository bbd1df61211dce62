def ask(question):
    while True:
        try:
            number = int(input(question))
        except ValueError:
            print("Digits only.")
            continue
        if 1 <= number <= 100000:
            return number
        print("Stay within 1-100000.")


print("A game for two.")
input("What is your name? ")
secret = ask("Hide a number (1-100000): ")
print("\n" * 30)
while (pick := ask("Seek it: ")) != secret:
    print("Too small" if pick < secret else "Too big")
print("You found it!")
input("Press Enter to exit")
