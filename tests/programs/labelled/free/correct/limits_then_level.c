#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int top, level, guess;
    printf("Set the limits of the game: ");
    if (scanf("%d", &top) != 1 || top < 1) return 0;
    printf("1. Easy\n2. Hard\nLevel: ");
    if (scanf("%d", &level) != 1) return 0;
    srand(time(NULL));
    int secret = rand() % top + 1;
    for (int left = level == 1 ? 12 : 6; left > 0; left--) {
        printf("Your guess: ");
        if (scanf("%d", &guess) != 1) return 0;
        if (guess == secret) return puts("You win!") < 0;
        puts(guess < secret ? "Too low" : "Too high");
    }
    puts("You lose.");
}
