#include <iostream>
int main() {
    long n;
    while (std::cout << "n? ", std::cin >> n) std::cout << "twice: " << std::flush << 2 * n << "\n";
}
