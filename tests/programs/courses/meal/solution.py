MEALS = {"breakfast": 7, "lunch": 12, "dinner": 18}


def main():
    now = convert(input("What time is it? "))
    for meal, start in MEALS.items():
        if start <= now <= start + 1:
            print(meal, "time")


def convert(time):
    hours, minutes = time.strip().split(":")
    return int(hours) + int(minutes) / 60


if __name__ == "__main__":
    main()
