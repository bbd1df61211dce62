// Fault: the secret is drawn once, before the replay loop, so every game has the same one.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "game.h"

int main(void)
{
    int more;
    srand(time(NULL));
    int secret = rand() % 100 + 1;
    do {
        printf("New game! I picked a number from 1 to 100.\n");
        printf("You got it in %d guesses.\n", play(secret));
        printf("Enter 1 to play again or 0 to quit: ");
        scanf("%d", &more);
    } while (more == 1);
    return 0;
}
