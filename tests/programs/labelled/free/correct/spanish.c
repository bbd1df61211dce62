// In Spanish; hints describe the secret; one game from 1 to 100.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int secreto, numero, intentos = 0;
    srand(time(NULL));
    secreto = rand() % 100 + 1;
    do {
        printf("Adivina el numero (1-100): ");
        if (scanf("%d", &numero) != 1) return 1;
        intentos++;
        if (secreto > numero) printf("El numero secreto es mayor\n");
        else if (secreto < numero) printf("El numero secreto es menor\n");
    } while (numero != secreto);
    printf("Correcto! Lo lograste en %d intentos\n", intentos);
    return 0;
}
