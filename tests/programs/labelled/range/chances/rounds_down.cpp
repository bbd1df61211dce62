// Fault: log2 is cut off instead of rounded up, so there is usually one chance too few.
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;
int main() {
    int lb, ub, g;
    cout << "lower limit = "; cin >> lb;
    cout << "upper limit = "; cin >> ub;
    srand(time(0));
    int n = rand() % (ub - lb + 1) + lb;
    int allowed = log2(ub - lb + 1);
    cout << "Only " << allowed << " guesses allowed, use them wisely\n";
    while (allowed--) {
        cout << "guess = "; cin >> g;
        if (g == n) { cout << "Congratulations :)\n"; return 0; }
        cout << "The secret is " << (n > g ? "above " : "below ") << g << endl;
    }
    cout << "The secret was " << n << ". Better luck next time :(\n";
}
