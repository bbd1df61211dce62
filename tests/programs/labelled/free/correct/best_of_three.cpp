// Correct: three rounds follow each other with no question, then a scoreboard.
#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;
int main() {
    srand(time(0));
    int you = 0, me = 0;
    cout << "Human vs Computer! We play 3 rounds.\n";
    for (int r = 1; r <= 3; r++) {
        int n = rand() % 10 + 1, g = 0;
        cout << "\n-- Round " << r << " --\nNew number from 1 to 10. You have 4 tries.\n";
        for (int t = 0; t < 4 && g != n; t++) {
            cout << "Your guess: ";
            cin >> g;
            if (g < n) cout << "Think bigger.\n";
            else if (g > n) cout << "Think smaller.\n";
        }
        if (g == n) { you++; cout << "Right! The point is yours.\n"; }
        else { me++; cout << "Out of tries, it was " << n << ". Point to me.\n"; }
    }
    cout << "\nFinal score: Human " << you << " - " << me << " Computer\n";
}
