// Correct: a Game class, whole lines read with getline, and the summary on one line.
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <set>
#include <string>
const int MIN_NUMBER = 1;
const int MAX_NUMBER = 100;
const int EXIT_VALUE = -1;
const int MAX_GAMES = 4;
const int HINT_THRESHOLD = 5;
class Game {
    int secret = MIN_NUMBER + rand() % (MAX_NUMBER - MIN_NUMBER + 1);
    std::set<int> wrong;
public:
    bool over = false, won = false;
    std::string reply(int v) {
        if (v == EXIT_VALUE) { over = true; return "*** QUITTER ***"; }
        if (v < MIN_NUMBER) return std::to_string(v) + " is too small...";
        if (v > MAX_NUMBER) return std::to_string(v) + " is too big...";
        if (v == secret) { over = won = true; return "*** GOT IT *** it took you " + std::to_string(wrong.size() + 1) + " guesses"; }
        if (!wrong.insert(v).second) return "what part of nope don't you understand?";
        if (int(wrong.size()) <= HINT_THRESHOLD) return "nope...";
        return secret > v ? "nope...higher" : "nope...lower";
    }
};
int main() {
    srand(time(nullptr));
    std::string line;
    int games = 0, wins = 0;
    std::cout << "*** You are playing the CSC100 Guessing Game ***\n\n";
    while (games < MAX_GAMES) {
        if (games > 0) {
            std::cout << "Do you want to play again? (y/n): ";
            getline(std::cin, line);
            if (line != "y" && line != "Y") break;
        }
        Game game;
        while (!game.over) {
            std::cout << "Enter a number between " << MIN_NUMBER << " and " << MAX_NUMBER << " (" << EXIT_VALUE << " to give up): ";
            getline(std::cin, line);
            std::cout << "\n" << game.reply(std::stoi(line)) << "\n\n";
        }
        games++;
        wins += game.won;
    }
    printf("Thanks for playing the CSC100 guessing game. You played %d games and won %d of them. Your winning percentage was %.1f%%.\n", games, wins, 100.0 * wins / games);
}
