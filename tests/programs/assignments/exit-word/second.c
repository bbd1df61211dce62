#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main(void) {
    char word[64];
    srand(time(NULL));
    int secret = rand() % 9 + 1;
    puts("Find my digit, 1-9. Type exit to stop.");
    for (int n = 1; ; n++) {
        printf("Digit: ");
        if (scanf("%63s", word) != 1) return 0;
        if (strcmp(word, "exit") == 0) {
            printf("OK, bye. I had %d in mind.\n", secret);
            return 0;
        }
        int g = atoi(word);
        if (g == secret) {
            printf("You found it on try %d, well done.\n", n);
            return 0;
        }
        puts(g < secret ? "Mine is bigger." : "Mine is smaller.");
    }
}
