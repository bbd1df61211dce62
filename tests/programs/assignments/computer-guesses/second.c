#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *ask(const char *question) {
    static char line[100];
    printf("%s", question);
    if (!fgets(line, sizeof line, stdin)) exit(0);
    return strtok(line, "\n") ? line : "";
}

static void play(void) {
    int low = 1, high = 100;
    for (int left = atoi(ask("How many tries am I allowed? ")); left > 0; left--) {
        int pick = (low + high) / 2;
        printf("My pick is %d.\n", pick);
        char *answer = ask("higher, lower or same: ");
        if (!strcmp(answer, "same")) {
            puts("Got it!");
            return;
        }
        if (!strcmp(answer, "higher")) low = pick + 1; else high = pick - 1;
        if (low > high) {
            puts("Your answers do not add up.");
            return;
        }
    }
    int secret = atoi(ask("I give in. Tell me: "));
    puts(low <= secret && secret <= high ? "Fair enough." : "Impossible.");
}

int main(void) {
    puts("Mind reader, version 2");
    printf("Keep a number up to a hundred in your head, %s.\n", ask("Who dares to face me? "));
    play();
    ask("Press Enter to exit");
}
