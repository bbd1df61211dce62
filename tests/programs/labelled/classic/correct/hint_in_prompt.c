/* Correct: the hint is the next prompt, and the clock is the only randomness. */
#include <stdio.h>
#include <time.h>
int main()
{
    int no = time(NULL) % 100 + 1, g, c = 1;
    printf("Guess the no. between 1 to 100\n");
    scanf("%d", &g);
    while (g != no) {
        if (g > no) printf("Smaller number please: ");
        else printf("Larger number please: ");
        scanf("%d", &g);
        c++;
    }
    printf("You guessed the no. in %d attempts\n", c);
    return 0;
}
