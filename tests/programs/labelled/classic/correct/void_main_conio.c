/* conio.h, getch and void main; hints ask for a higher or lower number; floods on text. */
#include <stdio.h>
#include <conio.h>
#include <stdlib.h>
#include <time.h>

void main()
{
    int r, g = 0, c = 0;
    srand(time(NULL));
    r = 1 + rand() % 100;
    while (g != r)
    {
        printf("Guess my number (1 to 100) : ");
        scanf("%d", &g);
        c = c + 1;
        if (g < r)
            printf("Higher number please!\n");
        if (g > r)
            printf("Lower number please!\n");
    }
    printf("You guessed it in %d attempts\n", c);
    getch();
}
