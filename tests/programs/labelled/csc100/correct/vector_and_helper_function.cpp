// Correct: one game per function call, wrong guesses kept in a vector, no blank lines.
#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <vector>
using namespace std;
const int MIN_NUMBER = 1;
const int MAX_NUMBER = 100;
const int EXIT_VALUE = -1;
const int MAX_GAMES = 4;
const int HINT_THRESHOLD = 5;

bool playOne() {
    int target = rand() % MAX_NUMBER + MIN_NUMBER;
    vector<int> misses;
    while (true) {
        int n;
        cout << "Enter a number between " << MIN_NUMBER << " and " << MAX_NUMBER << " (" << EXIT_VALUE << " to give up): ";
        cin >> n;
        if (n == EXIT_VALUE) { cout << "*** QUITTER ***\n"; return false; }
        if (n == target) { cout << "*** GOT IT *** it took you " << misses.size() + 1 << " guesses\n"; return true; }
        if (n > MAX_NUMBER) cout << n << " is too big...\n";
        else if (n < MIN_NUMBER) cout << n << " is too small...\n";
        else if (count(misses.begin(), misses.end(), n)) cout << "what part of nope don't you understand?\n";
        else {
            misses.push_back(n);
            cout << "nope...";
            if ((int)misses.size() > HINT_THRESHOLD) cout << (n < target ? "higher" : "lower");
            cout << endl;
        }
    }
}
int main(int, char**) {
    srand(time(NULL));
    cout << "*** You are playing the CSC100 Guessing Game ***\n";
    int played = 0, won = 0;
    char more = 'y';
    while (more == 'y' || more == 'Y') {
        if (playOne()) won++;
        if (++played == MAX_GAMES) break;
        cout << "Do you want to play again? (y/n): ";
        cin >> more;
    }
    cout << "Thanks for playing the CSC100 guessing game.\nYou played " << played << " games and won " << won << " of them.\n";
    cout << "Your winning percentage was " << fixed << setprecision(1) << 100.0 * won / played << "%.\n";
}
