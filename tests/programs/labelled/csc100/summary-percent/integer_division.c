// Fault: the percentage uses integer division, so 2 of 3 gives 66.0%.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
const int MIN_NUMBER = 1;
const int MAX_NUMBER = 100;
const int EXIT_VALUE = -1;
const int MAX_GAMES = 4;
const int HINT_THRESHOLD = 5;
int game(void) {
    char tried[101] = "";
    int r = rand() % MAX_NUMBER + 1, bad = 0, g;
    for (;;) {
        printf("\nEnter a number between %d and %d (%d to give up): ", MIN_NUMBER, MAX_NUMBER, EXIT_VALUE);
        scanf("%d", &g);
        if (g == EXIT_VALUE) { puts("*** QUITTER ***"); return 0; }
        if (g == r) { printf("*** GOT IT *** it took you %d guesses\n", bad + 1); return 1; }
        if (g < MIN_NUMBER || g > MAX_NUMBER) printf("%d is too %s...\n", g, g < MIN_NUMBER ? "small" : "big");
        else if (tried[g]) puts("what part of nope don't you understand?");
        else { tried[g] = 1; puts(bad++ < HINT_THRESHOLD ? "nope..." : g < r ? "nope...higher" : "nope...lower"); }
    }
}
int main(void) {
    int n = 0, w = 0;
    char c = 'y';
    srand(time(NULL));
    puts("*** You are playing the CSC100 Guessing Game ***");
    while (c == 'y' && n < MAX_GAMES) {
        w += game();
        if (++n < MAX_GAMES) { printf("Do you want to play again? (y/n): "); scanf(" %c", &c); }
    }
    double pct = w * 100 / n;
    printf("Thanks for playing the CSC100 guessing game.\nYou played %d games and won %d of them.\nYour winning percentage was %.1f%%.\n", n, w, pct);
}
