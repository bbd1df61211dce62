import random

secret = random.randint(0, 10)
guesses = 1
while int(input("Qual é o seu palpite, entre 0 e 10? ")) != secret:
    print("Errou. Tente mais uma vez.")
    guesses += 1
print(f"Acertou com {guesses} tentativas. Parabéns!")
