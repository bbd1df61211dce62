// A difficulty menu sets the limit (10, 7 or 5); replay is 1/0; hints describe the secret.
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    srand(time(nullptr));
    int again = 1;
    while (again == 1)
    {
        int level;
        cout << "===== GUESS THE NUMBER =====\n1. Easy\n2. Medium\n3. Hard\nChoose a difficulty: ";
        cin >> level;
        int limit;
        switch (level)
        {
            case 1: limit = 10; break;
            case 2: limit = 7; break;
            default: limit = 5;
        }
        int secret = 1 + rand() % 100;
        cout << "You have " << limit << " tries to find the secret number between 1 and 100.\n";
        bool won = false;
        for (int i = 1; i <= limit && !won; i++)
        {
            int pick;
            cout << "Enter the number: ";
            cin >> pick;
            if (pick == secret)
            {
                cout << "You won after " << i << " tries!\n";
                won = true;
            }
            else
            {
                cout << "The secret number is " << (secret > pick ? "greater" : "smaller") << " than the number you chose.\n";
                cout << limit - i << " tries left.\n";
            }
        }
        if (!won) cout << "You lost. It was " << secret << ".\n";
        cout << "Play again? (1 = yes, 0 = no): ";
        cin >> again;
    }
    cout << "Bye!\n";
}
