/* Doubles each number, and never flushes. */
#include <stdio.h>
int main(void) {
    long n;
    while (printf("n? "), scanf("%ld", &n) == 1) printf("twice: %ld\n", 2 * n);
    return 0;
}
