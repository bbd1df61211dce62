top = bottom = None
while (line := input("Next: ")) != "done":
    if not line.lstrip("-").isdigit():
        print("Invalid input")
    elif top is None or int(line) > top:
        top = int(line)
    elif bottom is None or int(line) < bottom:
        bottom = int(line)
print("Maximum is", top)
print("Minimum is", bottom)
