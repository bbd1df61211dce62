/* Correct: draws the secrets of all four games at the start; tabs and capitals differ from the example. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
const int MIN_NUMBER = 1;
const int MAX_NUMBER = 100;
const int EXIT_VALUE = -1;
const int MAX_GAMES = 4;
const int HINT_THRESHOLD = 5;
int main(void)
{
    int answers[4], g, wins = 0;
    char yn;
    srand(time(NULL));
    for (g = 0; g < MAX_GAMES; g++) answers[g] = rand() % MAX_NUMBER + 1;
    printf("\n\t*** You Are Playing The CSC100 Guessing Game ***\n");
    g = 0;
    do {
        int used[101] = {0}, tries = 0, x;
        do {
            printf("\nEnter a number between %d and %d (%d to give up):  ", MIN_NUMBER, MAX_NUMBER, EXIT_VALUE);
            scanf("%d", &x);
            if (x == EXIT_VALUE) printf("\t*** Quitter ***\n");
            else if (x < MIN_NUMBER) printf("\t%d is too small...\n", x);
            else if (x > MAX_NUMBER) printf("\t%d is too big...\n", x);
            else if (used[x]) printf("\tWhat part of NOPE don't you understand?\n");
            else {
                used[x] = 1;
                tries++;
                if (x == answers[g]) { printf("\t*** Got It ***  It took you %d guesses\n", tries); wins++; }
                else if (tries <= HINT_THRESHOLD) printf("\tNope...\n");
                else if (x > answers[g]) printf("\tNope... Lower\n");
                else printf("\tNope... Higher\n");
            }
        } while (x != EXIT_VALUE && x != answers[g]);
        g++;
        yn = 'n';
        if (g < MAX_GAMES) { printf("\nDo you want to play again? (Y/N): "); scanf(" %c", &yn); }
    } while (yn == 'y' || yn == 'Y');
    printf("\nThanks for playing the CSC100 Guessing Game.\n\nYou played %d games and won %d of them.\n\n", g, wins);
    printf("Your winning percentage was %.1f%%.\n", wins * 100.0 / g);
    return 0;
}
