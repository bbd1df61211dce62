// <format> needs GCC 13.
#include <format>
#include <iostream>
#include <random>

int main() {
    std::mt19937 engine{std::random_device{}()};
    const int secret = std::uniform_int_distribution{1, 100}(engine);
    for (int guess, tries = 1;; tries++) {
        std::cout << "Guess a number between 1 and 100: ";
        if (!(std::cin >> guess)) return 0;
        if (guess == secret) {
            std::cout << std::format("Correct! You took {} guesses.\n", tries);
            return 0;
        }
        std::cout << (guess < secret ? "Too low.\n" : "Too high.\n");
    }
}
