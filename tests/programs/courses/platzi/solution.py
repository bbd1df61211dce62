import random

secreto = random.randint(1, 100)
intento = int(input("Elige un número del 1 al 100: "))
while intento != secreto:
    print("Busca un número más grande" if intento < secreto else "Busca un número más pequeño")
    intento = int(input("Elige otro número: "))
print("¡Ganaste!")
