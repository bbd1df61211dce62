// Fault: the guess is read before the loop only, so a wrong guess floods the screen.
#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;
int main() {
    srand(time(0));
    int number = rand() % 1000 + 1, guess;
    cout << "Think you're lucky? Guess between 1 and 1000: ";
    cin >> guess;
    while (guess != number) {
        if (guess < number) cout << "Too low, try again" << endl;
        else cout << "Too high, try again" << endl;
    }
    cout << "You are lucky! Correct!" << endl;
}
