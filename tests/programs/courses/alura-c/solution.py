import random

print("Bem-vindo ao nosso jogo de adivinhação!")
secret = random.randint(0, 99)
print("Qual o nível de dificuldade?")
print("(1) Fácil (2) Médio (3) Difícil")
limit = {1: 20, 2: 15}.get(int(input("Escolha: ")), 6)

points = 1000.0
tries = 0
while tries < limit:
    print(f"Tentativa {tries + 1}")
    guess = int(input("Qual é o seu chute? "))
    if guess < 0:
        print("Você não pode chutar números negativos!")
        continue
    tries += 1
    if guess == secret:
        print("Parabéns! Você ganhou!")
        print(f"Você acertou em {tries} tentativas!")
        print(f"Total de pontos: {points:.1f}")
        break
    if guess > secret:
        print("Seu chute foi maior que o número secreto")
    else:
        print("Seu chute foi menor que o número secreto")
    points -= abs(guess - secret) / 2
else:
    print("Você perdeu! Tente de novo!")
