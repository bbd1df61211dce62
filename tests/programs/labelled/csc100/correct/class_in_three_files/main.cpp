// Three files, a class for one round, mt19937 and constexpr constants in the header.
#include <cstdio>
#include <iostream>
#include <random>
#include <string>
#include "round.h"

int main() {
    std::random_device rd;
    std::mt19937 gen(rd());
    std::uniform_int_distribution<int> pick(MIN_NUMBER, MAX_NUMBER);
    std::cout << "***  You are playing the CSC100 Guessing Game  ***\n";
    int played = 0, won = 0;
    while (played < MAX_GAMES) {
        Round r(pick(gen));
        won += r.play();
        if (++played < MAX_GAMES) {
            std::string s;
            std::cout << "Do you want to play again? (Y/N): ";
            std::cin >> s;
            if (s != "y" && s != "Y") break;
        }
    }
    std::printf("\nThanks for playing the CSC100 Guessing Game.\nYou played %d games and won %d of them.\n", played, won);
    std::printf("Your winning percentage was %.1f%%.\n", 100.0 * won / played);
}
