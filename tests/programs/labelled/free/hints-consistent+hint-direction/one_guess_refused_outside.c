#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srand(time(NULL));
    int secret = rand() % 20 + 1, guess = 0;
    printf("Guess the number between 1 and 20: ");
    if (scanf("%d", &guess) != 1 || guess < 1 || guess > 20) puts("Stay in the range!");
    else if (guess == secret) puts("You win!");
    else printf("No. The answer is %d\n", secret);
}
