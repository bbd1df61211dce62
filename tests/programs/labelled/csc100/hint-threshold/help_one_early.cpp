// Fault: help starts on the fifth wrong guess instead of after it.
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <map>
const int MIN_NUMBER = 1;
const int MAX_NUMBER = 100;
const int EXIT_VALUE = -1;
const int MAX_GAMES = 4;
const int HINT_THRESHOLD = 5;
int getGuess() {
    int v;
    printf("Enter a number between %d and %d (%d to give up): ", MIN_NUMBER, MAX_NUMBER, EXIT_VALUE);
    if (scanf("%d", &v) != 1) exit(1);
    if (v == EXIT_VALUE || (v >= MIN_NUMBER && v <= MAX_NUMBER)) return v;
    printf(v > MAX_NUMBER ? "%d is too big...\n" : "%d is too small...\n", v);
    return getGuess();
}
bool wantsMore() {
    char c = 'n';
    printf("Do you want to play again? (y/n): ");
    scanf(" %c", &c);
    return c == 'y';
}
int main() {
    srand(time(NULL));
    puts("*** You are playing the CSC100 Guessing Game ***");
    int total = 0, good = 0;
    do {
        std::map<int, int> times;
        int goal = rand() % MAX_NUMBER + 1, v;
        while ((v = getGuess()) != goal && v != EXIT_VALUE) {
            if (times[v]++) puts("what part of nope don't you understand?");
            else if ((int)times.size() >= HINT_THRESHOLD) puts(v < goal ? "nope...higher" : "nope...lower");
            else puts("nope...");
        }
        if (v == goal) { good++; printf("*** GOT IT *** it took you %d guesses\n", (int)times.size() + 1); }
        else puts("*** QUITTER ***");
    } while (++total < MAX_GAMES && wantsMore());
    printf("Thanks for playing the CSC100 guessing game.\nYou played %d games and won %d of them.\nYour winning percentage was %.1f%%.\n", total, good, good * 100.0 / total);
}
