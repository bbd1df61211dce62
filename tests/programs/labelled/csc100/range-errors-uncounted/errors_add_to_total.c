// Fault: numbers outside 1-100 are added to the guess total.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
const int MIN_NUMBER = 1;
const int MAX_NUMBER = 100;
const int EXIT_VALUE = -1;
const int MAX_GAMES = 4;
const int HINT_THRESHOLD = 5;
int marks[101], played, won;
void round_of_play() {
    int key = rand() % MAX_NUMBER + 1, total = 0, nopes = 0, e = 0;
    memset(marks, 0, sizeof marks);
    played++;
    while (e != key) {
        printf("Enter a number between %d and %d (%d to give up): ", MIN_NUMBER, MAX_NUMBER, EXIT_VALUE);
        scanf("%d", &e);
        if (e == EXIT_VALUE) { printf("*** QUITTER ***\n"); return; }
        total++;
        if (e > MAX_NUMBER) printf("%d is too big...\n", e);
        else if (e < MIN_NUMBER) printf("%d is too small...\n", e);
        else if (marks[e]++) { total--; printf("what part of nope don't you understand?\n"); }
        else if (e != key) printf("nope...%s\n", ++nopes > HINT_THRESHOLD ? (e < key ? "higher" : "lower") : "");
    }
    won++;
    printf("*** GOT IT *** it took you %d guesses\n", total);
}
int main() {
    char k;
    srand(time(NULL));
    printf("*** You are playing the CSC100 Guessing Game ***\n");
    round_of_play();
    while (played < MAX_GAMES) {
        printf("Do you want to play again? (y/n): ");
        if (scanf(" %c", &k) != 1 || k != 'y') break;
        round_of_play();
    }
    printf("Thanks for playing the CSC100 guessing game. You played %d games and won %d of them.\nYour winning percentage was %.1f%%.\n", played, won, 100. * won / played);
}
