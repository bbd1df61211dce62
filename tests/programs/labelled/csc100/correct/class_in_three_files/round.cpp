// Plays one round.
#include <iostream>
#include "round.h"
using std::cout;

bool Round::play() {
    int g;
    while (true) {
        cout << "Enter a number between " << MIN_NUMBER << " and " << MAX_NUMBER << " (" << EXIT_VALUE << " to give up):\n";
        if (!(std::cin >> g) || g == EXIT_VALUE) {
            cout << "***QUITTER***\n";
            return false;
        }
        if (g < MIN_NUMBER) cout << "\t" << g << " is too small...\n";
        else if (g > MAX_NUMBER) cout << "\t" << g << " is too big...\n";
        else if (!guesses.insert(g).second) cout << "\twhat part of NOPE don't you understand?\n";
        else if (g == answer) break;
        else if ((int)guesses.size() <= HINT_THRESHOLD) cout << "\tNOPE...\n";
        else cout << "\tNOPE... " << (answer > g ? "HIGHER" : "LOWER") << "\n";
    }
    cout << "***GOT IT***\nIt took you " << guesses.size() << " guesses\n";
    return true;
}
