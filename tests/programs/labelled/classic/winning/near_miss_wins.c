// Fault: a guess within 2 of the secret is accepted as the winner.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    srand(time(NULL));
    int s = rand() % 100 + 1, g, k = 0;
    puts("NUMBER HUNT (1 to 100)");
    while (printf("Shoot: "), scanf("%d", &g) == 1) {
        k++;
        if (abs(g - s) <= 2) { printf("Correct! The number was %d. You took %d guesses.\n", s, k); break; }
        puts(g > s ? "Missed, too high." : "Missed, too low.");
    }
}
