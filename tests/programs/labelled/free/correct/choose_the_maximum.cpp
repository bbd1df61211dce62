// Correct: the player picks the top of the range; repeats are pointed out but still count.
#include <chrono>
#include <iostream>
#include <random>
#include <set>
int main() {
    std::mt19937 eng(std::chrono::system_clock::now().time_since_epoch().count());
    int top;
    std::cout << "How high should the numbers go? ";
    std::cin >> top;
    char c;
    do {
        int s = eng() % top + 1, g, n = 0;
        std::set<int> seen;
        std::cout << "Alright, 1 to " << top << " it is.\n";
        while (std::cout << "What's my number? ", std::cin >> g) {
            n++;
            if (g == s) { std::cout << "Bingo! " << n << " tries in total.\n"; break; }
            if (!seen.insert(g).second) std::cout << "You said that before! ";
            std::cout << (g > s ? "You overshot." : "You undershot.") << "\n";
        }
        std::cout << "One more round [Y/N]? ";
        c = 'N';
        std::cin >> c;
    } while (c == 'Y' || c == 'y');
}
