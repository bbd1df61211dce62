//! Correct games of the simplest kind, for tests to edit and wrap.

pub const PYTHON: &str = r#"import random, sys, time
secret = random.randint(1, 100)
tries = 0
while True:
    guess = int(input("Your guess: "))
    tries += 1
    if guess == secret:
        break
    print("Too low" if guess < secret else "Too high")
print("Correct, in", tries, "tries")
"#;

pub const C: &str = r#"#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    srand(time(0));
    int secret = rand() % 100 + 1, guess = 0, tries = 0;
    while (guess != secret) {
        printf("Your guess: ");
        scanf("%d", &guess);
        tries++;
        if (guess != secret) puts(guess < secret ? "higher" : "lower");
    }
    printf("Correct, in %d tries\n", tries);
}
"#;
