// Fault: the table of wrong guesses is never cleared, so last game's guesses are called duplicates.
#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;
const int MIN_NUMBER = 1;
const int MAX_NUMBER = 100;
const int EXIT_VALUE = -1;
const int MAX_GAMES = 4;
const int HINT_THRESHOLD = 5;
bool already[MAX_NUMBER + 1];
int main() {
    srand(time(NULL));
    cout << "*** You are playing the CSC100 Guessing Game ***" << endl;
    int numGames = 0, numWins = 0;
    string reply;
    do {
        int rn = rand() % MAX_NUMBER + 1, wrong = 0, in = 0;
        while (in != rn && in != EXIT_VALUE) {
            cout << "Enter a number between " << MIN_NUMBER << " and " << MAX_NUMBER << " (" << EXIT_VALUE << " to give up): ";
            cin >> in;
            if (in == rn) { numWins++; cout << "*** GOT IT *** it took you " << wrong + 1 << " guesses"; }
            else if (in == EXIT_VALUE) cout << "*** QUITTER ***";
            else if (in > MAX_NUMBER) cout << in << " is too big...";
            else if (in < MIN_NUMBER) cout << in << " is too small...";
            else if (already[in]) cout << "what part of nope don't you understand?";
            else {
                already[in] = true;
                cout << "nope...";
                if (++wrong > HINT_THRESHOLD) cout << (in > rn ? "lower" : "higher");
            }
            cout << endl;
        }
        if (++numGames >= MAX_GAMES) break;
        cout << "Do you want to play again? (y/n): ";
        cin >> reply;
    } while (reply == "y");
    cout.precision(1);
    cout << "Thanks for playing the CSC100 guessing game.\nYou played " << numGames << " games and won " << numWins
         << " of them.\nYour winning percentage was " << fixed << numWins * 100.0 / numGames << "%.\n";
}
