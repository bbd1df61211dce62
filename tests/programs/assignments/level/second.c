#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static long ask(const char *question) {
    char line[100], *end;
    for (;;) {
        printf("%s", question);
        if (!fgets(line, sizeof line, stdin)) exit(0);
        long number = strtol(line, &end, 10);
        if (end != line && *end == '\n' && number >= 1) return number;
        puts("A whole number from 1 up, please.");
    }
}

int main(void) {
    char name[100];
    srand(time(NULL));
    printf("Welcome!\nWhat is your name? ");
    if (!fgets(name, sizeof name, stdin)) return 0;
    printf("Good luck, %s", name);
    long secret = rand() % ask("How far up may my number go? ") + 1, pick;
    while ((pick = ask("Your pick> ")) != secret)
        puts(pick < secret ? "Mine is higher." : "Mine is lower.");
    printf("Spot on!\nPress Enter to exit");
    getchar();
}
