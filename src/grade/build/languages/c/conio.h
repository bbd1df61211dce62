/* The parts of the DOS console library that students' games use. */
#ifndef GUESS_CONIO_H
#define GUESS_CONIO_H
#include <stdio.h>
#include <unistd.h>

/* A key is typed as a line, of which this takes the whole. */
static inline int getch(void) {
    char line[256];
    fflush(stdout);
    if (read(0, line, sizeof line) < 1) return EOF;
    return line[0] == '\n' ? '\r' : line[0];
}

static inline int kbhit(void) { return 1; }
#define _getch getch
#define getche getch
#define _getche getch
#define _kbhit kbhit
#define cprintf printf
#define clrscr() ((void)0)
#define gotoxy(x, y) ((void)0)
#define textcolor(colour) ((void)0)
#define textbackground(colour) ((void)0)
#endif
