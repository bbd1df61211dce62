/* The peer: the classic game as a plain scanf and printf loop. */
#include <stdio.h>

int main(void) {
    const int secret = 50;
    int guess;
    for (int attempts = 1;; attempts++) {
        printf("Guess the number between 1 to 100\n");
        if (scanf("%d", &guess) != 1) return 0;
        if (guess == secret) {
            printf("You guessed the correct numberattempts : %d\n", attempts);
            return 0;
        }
        printf(guess > secret ? "you guessed to high\n" : "you guessed too low\n");
    }
}
