if int(input("Height? ")) < 120:
    print("Sorry, you have to grow first.")
else:
    age = int(input("How old are you? "))
    price = 5 if age < 12 else 7 if age <= 18 else 12
    if input("Shall I take a picture? ") == "yes":
        price += 3
    print(f"That makes ${price}")
