// Correct: the level is a letter and sets both the range and the limit.
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    char lv;
    int top, left, n, g;
    srand((unsigned)time(NULL));
    printf("(E)asy    1-10,  5 guesses\n(N)ormal  1-50,  6 guesses\n(H)ard    1-200, 7 guesses\nLevel? ");
    scanf(" %c", &lv);
    switch (toupper(lv)) {
        case 'H': top = 200; left = 7; break;
        case 'N': top = 50; left = 6; break;
        default: top = 10; left = 5;
    }
    n = 1 + rand() % top;
    printf("Playing 1 to %d.\n", top);
    while (left > 0) {
        printf("%d guess(es) remaining. Number? ", left--);
        scanf("%d", &g);
        if (g == n) { printf("Spot on!\n"); return 0; }
        printf(g < n ? "Go up.\n" : "Go down.\n");
    }
    printf("Hard luck. I was hiding %d.\n", n);
    return 0;
}
