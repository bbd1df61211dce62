// Fault: says 1 to 100 but draws 0 to 99.
#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;

int main() {
   srand(time(0));
   int num = rand() % 100;
   int guess, tries = 0;
   cout << "Guess My Number Game\n\n";
   do {
      cout << "Enter a guess between 1 and 100 : ";
      cin >> guess;
      ++tries;
      if (guess > num) cout << "Too high!\n\n";
      else if (guess < num) cout << "Too low!\n\n";
   } while (guess != num);
   cout << "You got it in " << tries << " guesses!\n";
}
