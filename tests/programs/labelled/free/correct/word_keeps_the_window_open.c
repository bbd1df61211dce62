#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    char more;
    srand(time(NULL));
    do {
        int secret = rand() % 30 + 1, guess, count = 0;
        do {
            printf("Guess from 1 to 30: ");
            if (scanf("%d", &guess) != 1) return 0;
            count++;
            if (guess != secret) puts(guess < secret ? "Too low" : "Too high");
        } while (guess != secret);
        puts("You win!");
        if (scanf(" %c", &more) != 1) return 0;
    } while (0);
}
