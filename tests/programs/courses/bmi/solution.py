metres = float(input("enter your height in m: "))
kilos = float(input("enter your weight in kg: "))
index = kilos / (metres * metres)
verdict = "are clinically obese"
for limit, words in ((18.5, "are underweight"), (25, "have a normal weight"), (30, "are slightly overweight"), (35, "are obese")):
    if index < limit:
        verdict = words
        break
print(f"Your BMI is {round(index)}, you {verdict}.")
