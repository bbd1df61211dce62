// Fault: scanf("%c") reads the leftover newline, so it never plays again.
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
    int played = 0, won = 0;
    char again = 'y';
    srand(time(NULL));
    printf("*** You are playing the CSC100 Guessing Game ***\n\n");
    while (again == 'y') {
        int secret = rand() % MAX_NUMBER + MIN_NUMBER;
        int seen[101] = {0};
        int wrong = 0, guess;
        played++;
        for (;;) {
            printf("Enter a number between %d and %d (%d to give up): ", MIN_NUMBER, MAX_NUMBER, EXIT_VALUE);
            scanf("%d", &guess);
            if (guess == EXIT_VALUE) {
                printf("*** QUITTER ***\n");
                break;
            }
            if (guess < MIN_NUMBER) { printf("%d is too small...\n", guess); continue; }
            if (guess > MAX_NUMBER) { printf("%d is too big...\n", guess); continue; }
            if (guess == secret) {
                printf("*** GOT IT *** it took you %d guesses\n", wrong + 1);
                won++;
                break;
            }
            if (seen[guess]) {
                printf("what part of nope don't you understand?\n");
                continue;
            }
            seen[guess] = 1;
            wrong++;
            if (wrong <= HINT_THRESHOLD) printf("nope...\n");
            else if (guess < secret) printf("nope...higher\n");
            else printf("nope...lower\n");
        }
        if (played == MAX_GAMES) break;
        printf("Do you want to play again? (y/n): ");
        scanf("%c", &again);
    }
    printf("Thanks for playing the CSC100 guessing game.\n");
    printf("You played %d games and won %d of them.\n", played, won);
    printf("Your winning percentage was %.1f%%.\n", 100.0 * won / played);
    return 0;
}
