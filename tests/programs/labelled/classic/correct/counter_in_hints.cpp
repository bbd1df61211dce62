// Recursive; prompts and hints carry a counter and the guess; the win line starts with the secret.
#include <iostream>
#include <random>

void turn(int secret, int n) {
  int g;
  std::cout << "Guess #" << n << " (1-100): ";
  if (!(std::cin >> g)) return;
  if (g == secret) {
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
