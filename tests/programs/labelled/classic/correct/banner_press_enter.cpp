// Correct: long banner whose rules mention too high and too low, then Press Enter.
#include <iostream>
#include <random>
using namespace std;
int main() {
    cout << "+--------------------------------------+\n|          GUESS  THE  NUMBER          |\n+--------------------------------------+\n";
    cout << " RULES\n 1. The computer picks a number from 1 to 100.\n 2. You type a guess.\n 3. You are told if it is too high or too low.\n 4. Guess the correct number and you win!\n\n";
    cout << "Press Enter to begin...";
    cin.ignore(1000, '\n');
    random_device rd;
    mt19937 gen(rd());
    int answer = uniform_int_distribution<int>(1, 100)(gen), guess = 0, attempts = 0;
    while (guess != answer) {
        cout << "\nAttempt #" << ++attempts << ": ";
        if (!(cin >> guess)) return 1;
        if (guess > answer) cout << ">> TOO HIGH <<\n";
        else if (guess < answer) cout << ">> TOO LOW <<\n";
    }
    cout << "+------ YOU WIN ------+\n Number   : " << answer << "\n Attempts : " << attempts << "\n+---------------------+\n";
}
