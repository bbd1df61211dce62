// Fault: forgets to add the lower bound, so the secret is from 1 to the size of the range.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
  int lo, hi, chances = 0, g;
  printf("enter the lower limit: ");
  scanf("%d", &lo);
  printf("enter the upper limit: ");
  scanf("%d", &hi);
  for (long p = 1; p < hi - lo + 1; p *= 2) chances++;
  srand(time(NULL));
  int num = 1 + rand() % (hi - lo + 1);
  printf("you get %d guesses\n", chances);
  for (int i = 1; i <= chances; i++) {
    printf("Guess #%d (%d-%d): ", i, lo, hi);
    scanf("%d", &g);
    if (g == num) {
      printf("Well done! %d found in %d tries\n", num, i);
      return 0;
    }
    printf("%d is to %s\n", g, g < num ? "low" : "high");
  }
  printf("out of guesses, it was %d. better luck next time\n", num);
  return 0;
}
