// Correct: clears the screen, colours its hints and waits for Enter at the end.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define RED "\033[1;31m"
#define BLUE "\033[1;34m"
#define GREEN "\033[1;32m"
#define OFF "\033[0m"
int main() {
    int r, u, steps = 0;
    srand(time(0));
    r = rand() % 25 + 1;
    printf("\033[2J\033[H~~~ HI-LO ~~~   numbers 1 through 25\n");
    do {
        printf("? ");
        if (scanf("%d", &u) < 1) return 1;
        steps++;
        if (u > r) printf(RED "HIGH" OFF " - try something smaller\n");
        if (u < r) printf(BLUE "LOW" OFF " - try something bigger\n");
    } while (u != r);
    printf(GREEN "WINNER!" OFF " Guesses taken: %d\nPress Enter to exit.", steps);
    getchar();
    getchar();
    return 0;
}
