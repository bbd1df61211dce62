try:
    while True:
        n = int(input("n? "))
        print("twice: ", end="", flush=True)
        print(2 * n)
except EOFError:
    pass
