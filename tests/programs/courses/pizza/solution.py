print("Welcome to Python Pizza Deliveries!")
size = input("What size pizza do you want? S, M, or L ")
pepperoni = input("Do you want pepperoni? Y or N ") == "Y"
cheese = input("Do you want extra cheese? Y or N ") == "Y"
base, topping = {"S": (15, 2), "M": (20, 3), "L": (25, 3)}[size]
total = base + (topping if pepperoni else 0) + (1 if cheese else 0)
print(f"Your final bill is: ${total}.")
