// Fault: never calls srand, so the secret is the same on every run.
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int target = rand() % 100 + 1;
    char buf[64];
    puts("I have a number between 1 and 100.");
    for (int n = 1; ; n++) {
        printf("Your guess: ");
        fflush(stdout);
        if (!fgets(buf, sizeof buf, stdin)) return 1;
        int g = atoi(buf);
        if (g == target) {
            printf("Correct! Number of attempts = %d\n", n);
            return 0;
        }
        puts(g < target ? "Your guess is too small." : "Your guess is too large.");
    }
}
