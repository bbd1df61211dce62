// Correct: written with goto and fgets; throws away the first rand() because "it is not random enough".
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
const int MIN_NUMBER = 1;
const int MAX_NUMBER = 100;
const int EXIT_VALUE = -1;
const int MAX_GAMES = 4;
const int HINT_THRESHOLD = 5;
int main() {
  char buf[64];
  int list[100], len, num, in, i;
  float p = 0, w = 0;
  srand(time(0));
  rand();
  puts("***You are playing the CSC100 Guessing Game***");
start:
  p++; len = 0;
  num = rand() % MAX_NUMBER + 1;
ask:
  printf("Enter a number between %i and %i (%i to give up):\n", MIN_NUMBER, MAX_NUMBER, EXIT_VALUE);
  if (!fgets(buf, 64, stdin)) return 0;
  in = atoi(buf);
  if (in == EXIT_VALUE) { puts("***QUITTER***"); goto done; }
  if (in > MAX_NUMBER) { printf("%i is too big...\n", in); goto ask; }
  if (in < MIN_NUMBER) { printf("%i is too small...\n", in); goto ask; }
  for (i = 0; i < len; i++)
    if (list[i] == in) { puts("what part of nope don't you understand?"); goto ask; }
  list[len++] = in;
  if (in != num) {
    printf("nope...%s\n", len <= HINT_THRESHOLD ? "" : in < num ? "higher" : "lower");
    goto ask;
  }
  printf("***GOT IT*** it took you %i guesses\n", len);
  w++;
done:
  if (p < MAX_GAMES) {
    puts("Do you want to play again? (y/n):");
    if (fgets(buf, 64, stdin) && buf[0] == 'y') goto start;
  }
  printf("Thanks for playing the CSC100 guessing game.\nYou played %.0f games and won %.0f of them.\nYour winning percentage was %.1f%%.\n", p, w, w / p * 100);
  return 0;
}
