// Five lives for 1 to 100, fewer than bisection needs; calls system("cls") and system("pause").
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
	int lives = 5, guess, secret;
	srand(time(NULL));
	secret = (int)(rand() / (RAND_MAX + 1.0) * 100) + 1;
	system("cls");
	printf("Find the number between 1 and 100. You have 5 lives.\n");
	while (lives > 0) {
		printf("Lives: %d  Guess: ", lives);
		scanf("%d", &guess);
		if (guess == secret) break;
		lives--;
		printf("Wrong, too %s!\n", guess > secret ? "high" : "low");
	}
	if (lives) printf("YOU WIN!!!\n");
	else printf("GAME OVER - the number was %d\n", secret);
	system("pause");
	return 0;
}
