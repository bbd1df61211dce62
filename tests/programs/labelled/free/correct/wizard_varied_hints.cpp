// Correct: each hint is picked at random from several wordings.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;
int main() {
    string up[] = {"Thy guess is too low.", "Seek a greater number.", "Higher, mortal!"};
    string down[] = {"Thy guess is too high.", "Seek a lesser number.", "Lower, mortal!"};
    srand(time(NULL));
    int magic = rand() % 100 + 1, said;
    cout << "A wizard blocks the bridge.\n\"Name my number, 1 to 100, within 8 guesses, or be a toad.\"\n";
    for (int i = 1; i <= 8; i++) {
        cout << "You say: ";
        cin >> said;
        if (said == magic) { cout << "\"Correct! Thou may pass.\"\n"; return 0; }
        cout << '"' << (said < magic ? up : down)[rand() % 3] << "\"\n";
    }
    cout << "POOF. You are a toad. The number was " << magic << ".\nGAME OVER\n";
}
