import random


class Game:
    def __init__(self):
        self.number = random.randint(1, 100)
        self.no_of_guesses = 0

    def get_no_of_guesses(self):
        return self.no_of_guesses

    def set_no_of_guesses(self, count):
        self.no_of_guesses = count

    def take_user_input(self):
        self.pick = int(input("Guess the number from 1 to 100: "))
        self.set_no_of_guesses(self.get_no_of_guesses() + 1)

    def is_correct_number(self):
        return self.pick == self.number


game = Game()
game.take_user_input()
while not game.is_correct_number():
    print("Too low..." if game.pick < game.number else "Too high...")
    game.take_user_input()
print(f"Yes, you guessed it right in {game.get_no_of_guesses()} attempts.")
