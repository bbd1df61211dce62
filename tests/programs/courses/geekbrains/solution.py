import random

while True:
    hidden = random.randint(0, 9)
    print("Угадайте число от 0 до 9. У вас 3 попытки.")
    for _ in range(3):
        pick = int(input("Введите число: "))
        if pick == hidden:
            print("Вы угадали!")
            break
        print("Ваше число больше загаданного." if pick > hidden else "Ваше число меньше загаданного.")
    else:
        print("Вы проиграли.")
    if input("Повторить игру еще раз? 1 – да / 0 – нет\n").strip() != "1":
        break
