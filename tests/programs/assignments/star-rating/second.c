#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main(void) {
    char reply[32];
    srand(time(NULL));
    do {
        int target = rand() % 1000 + 1, n, shots = 0;
        puts("Target chosen, from 1 to 1000.");
        do {
            printf("Your shot: ");
            if (scanf("%d", &n) != 1) return 0;
            shots++;
            if (n != target) puts(n < target ? "Go up." : "Go down.");
        } while (n != target);
        printf("Correct! Shots fired: %d\n", shots);
        printf("Rating: %s\n", shots > 10 ? "poor" : shots == 10 ? "so-so" : "superb");
        printf("One more game? yes/no: ");
    } while (scanf("%31s", reply) == 1 && strcmp(reply, "yes") == 0);
    return 0;
}
