// Correct: draws the treasure's value before the secret; points fall with each miss; replay is 1/2.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int choice, bank = 0;
    srand(time(NULL));
    do {
        int gold = 500 + 50 * (rand() % 10);
        int code = rand() % 1000 + 1;
        int g = 0;
        printf("\nThis chest holds %d gold. Every miss costs 10 gold.\nThe code is between 1 and 1000.\n", gold);
        while (g != code) {
            printf("Enter code: ");
            if (scanf("%d", &g) != 1) return 0;
            if (g == code) break;
            if (gold > 0) gold -= 10;
            printf("The lock rattles. The code is %s than that. (gold: %d)\n", g < code ? "higher" : "lower", gold);
        }
        bank += gold;
        printf("CLICK! Correct, the chest opens. You take %d gold.\n", gold);
        printf("1. Play again\n2. Quit\nChoice: ");
        if (scanf("%d", &choice) != 1) break;
    } while (choice == 1);
    printf("You leave with %d gold.\n", bank);
}
