// Fault: the game loop runs from 0 to MAX_GAMES inclusive, so five games are allowed.
#include <bits/stdc++.h>
using namespace std;
const int MIN_NUMBER = 1;
const int MAX_NUMBER = 100;
const int EXIT_VALUE = -1;
const int MAX_GAMES = 4;
const int HINT_THRESHOLD = 5;
int main() {
    srand(time(0));
    int w = 0, l = 0;
    cout << "*** You are playing the CSC100 Guessing Game ***\n";
    for (int i = 0; i <= MAX_GAMES; i++) {
        if (i) {
            char c;
            cout << "Do you want to play again? (y/n): ";
            cin >> c;
            if (tolower(c) != 'y') break;
        }
        bitset<128> b;
        for (int k = rand() % MAX_NUMBER + 1, x;;) {
            cout << "Enter a number between " << MIN_NUMBER << " and " << MAX_NUMBER << " (" << EXIT_VALUE << " to give up): ";
            cin >> x;
            if (x == EXIT_VALUE) { l++; cout << "*** QUITTER ***\n"; break; }
            else if (x == k) { w++; cout << "*** GOT IT *** it took you " << b.count() + 1 << " guesses\n"; break; }
            else if (x < MIN_NUMBER) cout << x << " is too small...\n";
            else if (x > MAX_NUMBER) cout << x << " is too big...\n";
            else if (b[x]) cout << "what part of nope don't you understand?\n";
            else cout << "nope..." << ((int)b.set(x).count() <= HINT_THRESHOLD ? "" : x < k ? "higher" : "lower") << "\n";
        }
    }
    cout << "Thanks for playing the CSC100 guessing game.\nYou played " << w + l << " games and won " << w << " of them.\n";
    cout << "Your winning percentage was " << fixed << setprecision(1) << 100.0 * w / (w + l) << "%.\n";
}
