seen = []
while (line := input("Next: ")) != "done":
    if line.lstrip("-").isdigit():
        seen.append(int(line))
    else:
        print("Invalid, so it is skipped")
print(f"They run from {min(seen)} up to {max(seen)}.")
