// Fault: announces the right number of chances but allows one more.
#include <bits/stdc++.h>
using namespace std;

int main()
{
    int A, B;
    cout << "ENTER LOWER BOUND :- ";
    cin >> A;
    cout << "ENTER UPPER BOUND :- ";
    cin >> B;
    mt19937 mt(chrono::steady_clock::now().time_since_epoch().count());
    int x = uniform_int_distribution<int>(A, B)(mt);
    int k = ceil(log2(B - A + 1));
    cout << "\n\tYOU HAVE ONLY " << k << " CHANCES\n\n";
    int c = 0;
    while (c <= k)
    {
        int g;
        cout << "GUESS :- ";
        cin >> g;
        c++;
        if (g == x)
        {
            cout << "CONGRATULATIONS YOU DID IT IN " << c << " TRY\n";
            return 0;
        }
        cout << (g > x ? "TOO BIG" : "TOO SMALL") << "\n";
    }
    cout << "THE NUMBER IS " << x << "\nBETTER LUCK NEXT TIME\n";
}
