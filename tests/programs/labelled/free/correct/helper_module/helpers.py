# Input checking for main.py.
def ask_int(prompt, low, high):
    while True:
        s = input(prompt).strip()
        if s.isdigit() and low <= int(s) <= high:
            return int(s)
        print(f"Invalid, it must be from {low} to {high}.")
