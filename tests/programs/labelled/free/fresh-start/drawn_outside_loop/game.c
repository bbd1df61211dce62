// The guessing loop.
#include <stdio.h>
#include "game.h"

int play(int secret)
{
    int g, n = 0;
    while (1) {
        printf("Guess: ");
        scanf("%d", &g);
        n++;
        if (g == secret) return n;
        printf(g < secret ? "Too low\n" : "Too high\n");
    }
}
