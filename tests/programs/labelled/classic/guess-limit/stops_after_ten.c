// Fault: the game ends after ten guesses, though there should be no limit.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int i, g, n;
    srand(time(NULL));
    n = rand() % 100 + 1;
    printf("Can you find my number? Its 1 to 100.\n");
    for (i = 1; i <= 10; i++) {
        printf("Type here: ");
        scanf("%d", &g);
        if (g == n) { printf("Yes you found it, in %d attempts\n", i); return 0; }
        printf("Its %s than that\n", n > g ? "bigger" : "smaller");
    }
    printf("I'm bored now. Game over, it was %d\n", n);
}
