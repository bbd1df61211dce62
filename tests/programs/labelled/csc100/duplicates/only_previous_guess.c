/* Fault: a repeated guess is noticed only when it comes straight after the first one. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
const int MIN_NUMBER = 1;
const int MAX_NUMBER = 100;
const int EXIT_VALUE = -1;
const int MAX_GAMES = 4;
const int HINT_THRESHOLD = 5;
int main() {
    int games = 0, won = 0, value, guess, last, count;
    char ans[10];
    srand(time(NULL));
    printf("*** You are playing the CSC100 Guessing Game ***\n\n");
    while (1) {
        value = rand() % MAX_NUMBER + 1;
        last = count = 0;
        games++;
        while (1) {
            printf("Enter a number between %d and %d (%d to give up): ", MIN_NUMBER, MAX_NUMBER, EXIT_VALUE);
            scanf("%d", &guess);
            if (guess == EXIT_VALUE) { printf("*** QUITTER ***\n\n"); break; }
            if (guess < MIN_NUMBER) { printf("%d is too small...\n\n", guess); continue; }
            if (guess > MAX_NUMBER) { printf("%d is too big...\n\n", guess); continue; }
            if (guess == last) { printf("what part of nope don't you understand?\n\n"); continue; }
            last = guess;
            count++;
            if (guess == value) { printf("*** GOT IT *** it took you %d guesses\n\n", count); won++; break; }
            printf("nope...");
            if (count > HINT_THRESHOLD && guess < value) printf("higher");
            if (count > HINT_THRESHOLD && guess > value) printf("lower");
            printf("\n\n");
        }
        if (games == MAX_GAMES) break;
        printf("Do you want to play again? (y/n): ");
        scanf("%9s", ans);
        if (ans[0] != 'y') break;
    }
    printf("Thanks for playing the CSC100 guessing game.\nYou played %d games and won %d of them.\n", games, won);
    printf("Your winning percentage was %.1f%%.\n", (float)won / games * 100);
}
