// Fault: reads the guess once, outside the loop, so a wrong guess floods the screen.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int r, g = 0, c = 0;
    srand(time(NULL));
    r = 1 + rand() % 100;
    printf("Guess my number (1 to 100) : ");
    scanf("%d", &g);
    while (g != r)
    {
        c = c + 1;
        if (g < r)
            printf("Higher number please!\n");
        if (g > r)
            printf("Lower number please!\n");
    }
    printf("You guessed it in %d attempts\n", c);
    return 0;
}
