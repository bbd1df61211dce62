/* The keyboard of the DOS console library. console.c defines it. */
#ifndef GUESS_CONIO_H
#define GUESS_CONIO_H
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif
int getch(void), _getch(void), getche(void), _getche(void), kbhit(void), _kbhit(void);
#ifdef __cplusplus
}
#endif

#define putch putchar
#define _putch putchar
#define cprintf printf
#define _cprintf printf
#define cscanf scanf
#endif
