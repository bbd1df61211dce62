def fibonacci(count):
    numbers = []
    current, following = 1, 1
    for _ in range(count):
        numbers.append(current)
        current, following = following, current + following
    return numbers


print(fibonacci(int(input("How many Fibonacci numbers? "))))
