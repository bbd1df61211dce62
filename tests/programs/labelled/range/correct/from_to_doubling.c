// Correct: asks "From" and "To", and works out the chances by doubling.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int a, b, n, x, k = 1, t;
    srand(time(NULL));
    printf("---- PICK YOUR OWN RANGE ----\nFrom: ");
    scanf("%d", &a);
    printf("To: ");
    scanf("%d", &b);
    n = a + rand() % (b - a + 1);
    for (t = 2; t < b - a + 1; t *= 2) k++;
    for (t = 1; t <= k; t++) {
        printf("[try %d of %d] ", t, k);
        scanf("%d", &x);
        if (x > n) printf("Too big!\n");
        if (x < n) printf("Too little!\n");
        if (x == n) break;
    }
    if (t > k) printf("Better luck next time, the answer was %d\n", n);
    else printf("Congratulations! %d it is. Tries used: %d\n", n, t);
    return 0;
}
