#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srand(time(NULL));
    int secret = rand() % 100 + 1, guess = 0;
    while (guess != secret) {
        puts("Guess from 1 to 100");
        if (scanf("%d\n", &guess) != 1) return 0;
        puts(guess < secret ? "Too low" : guess > secret ? "Too high" : "Correct!");
    }
}
