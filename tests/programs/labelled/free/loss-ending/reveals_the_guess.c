// Fault: on a loss it reveals the player's last guess as if it were the secret.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int fish, cast, bait = 4;
    srand(time(NULL));
    fish = rand() % 60 + 1;
    printf("Gone fishing! Guess the fish's weight, 1 to 60. You have 4 tries.\n");
    do {
        printf("Weight: ");
        scanf("%d", &cast);
        if (cast == fish) { printf("Correct, you caught it!\n"); return 0; }
        printf("That guess is too %s.\n", cast < fish ? "low" : "high");
    } while (--bait);
    printf("You lose, it swam away. The number was %d.\n", cast);
}
