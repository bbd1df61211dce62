camel = input("camelCase: ")
snake = ""
for letter in camel:
    if letter.isupper():
        snake += "_"
    snake += letter.lower()
print("snake_case:", snake)
