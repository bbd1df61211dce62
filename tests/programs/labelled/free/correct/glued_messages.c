#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srand(time(NULL));
    int secret = rand() % 20 + 1, guess = 0;
    while (guess != secret) {
        printf("Enter a number from 1 to 20: ");
        if (scanf("%d", &guess) != 1) return 0;
        if (guess != secret) printf(guess < secret ? "Yours is small" : "Yours is large");
    }
    puts("You win!");
}
