#include <stdio.h>

int main(void) {
    int sticks = 21, take;
    printf("Whoever takes the last stick loses.\n");
    while (sticks > 0) {
        printf("Sticks left: %d\n", sticks);
        printf("How many do you take (1-4)? ");
        if (scanf("%d", &take) != 1) return 1;
        if (take < 1 || take > 4 || take > sticks) {
            printf("You cannot take that many.\n");
            continue;
        }
        sticks -= take;
        if (sticks > 0) {
            int mine = 5 - take;
            printf("Computer takes %d.\n", mine);
            sticks -= mine;
        }
    }
    printf("You took the last stick. You lose!\n");
    return 0;
}
