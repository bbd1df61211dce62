// Fault: srand is never called, so the secret is the same on every run.
#include <cstdlib>
#include <iostream>
int main() {
    const int number = std::rand() % 100 + 1;
    std::cout << "Shuffling... done! A totally random number from 1 to 100 awaits.\n";
    for (int n = 1, g; std::cout << "Well? ", std::cin >> g; n++) {
        if (g == number) { std::cout << "Brilliant, you guessed it in " << n << " tries.\n"; break; }
        std::cout << (g < number ? "Not high enough.\n" : "Not low enough.\n");
    }
}
