pile = 21
print("Avoid picking up the final match!")
while True:
    print(f"The pile holds {pile}.")
    move = int(input("Your move, 1 to 4: "))
    if move not in range(1, min(4, pile) + 1):
        print("Illegal move, try again.")
    elif move == pile:
        print("That was the final match, so I win.")
        break
    else:
        print(f"I remove {5 - move}.")
        pile -= 5
input("Press Enter to exit")
