// Fault: a guess within two of the secret wins.
#include <iostream>
#include <random>

void turn(int secret, int n) {
  int g;
  std::cout << "Guess #" << n << " (1-100): ";
  if (!(std::cin >> g)) return;
  if (g >= secret - 2 && g <= secret + 2) {
    std::cout << secret << " found in " << n << " tries\n";
    return;
  }
  std::cout << "Attempt " << n << ": " << g << " is too " << (g > secret ? "high" : "low") << '\n';
  turn(secret, n + 1);
}

int main() {
  std::mt19937 engine{std::random_device{}()};
  turn(engine() % 100 + 1, 1);
}
