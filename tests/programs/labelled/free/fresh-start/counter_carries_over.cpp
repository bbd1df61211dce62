// Fault: the guess counter is not reset for a new game.
#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;
int main() {
    srand(time(NULL));
    int tries = 0, opt = 1;
    while (opt == 1) {
        int n = rand() % 50 + 1, g = -1;
        cout << "The computer picked a number (1 - 50)\n";
        while (g != n && cin) {
            cout << "Enter guess >> ";
            cin >> g;
            tries++;
            if (g != n) cout << "Your guess was " << (g < n ? "low" : "high") << ", keep going\n";
        }
        cout << "Great job! You solved this one in " << tries << " tries.\nPlay again? 1 = yes, 2 = no: ";
        opt = 2;
        cin >> opt;
    }
}
