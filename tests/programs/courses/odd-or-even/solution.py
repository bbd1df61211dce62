number = int(input("Enter a number: "))
if number % 2 == 0:
    print("That number is even.")
else:
    print("That number is odd.")
