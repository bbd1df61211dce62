/* What Windows' C library has, or does otherwise. A program's own functions go before the weak ones. */
#undef _GNU_SOURCE
#define _GNU_SOURCE
#include <stdio.h>
#include <stdio_ext.h>
#include <sys/syscall.h>
#include <termios.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C" {
#endif

int __real_fflush(FILE *stream);

/* There, fflush(stdin) drops the rest of the line. */
int __wrap_fflush(FILE *stream) {
    if (stream != stdin) return __real_fflush(stream);
    __fpurge(stdin);
    return 0;
}

static int polls;

/* A key comes only to a program that is seen to wait. So one that polls again and again is told
 * of a key, and one that only drains the keyboard is not. */
__attribute__((weak)) int _kbhit(void) { return ++polls > 50; }

/* Of a line that is typed whole, this takes all and gives the first key. */
__attribute__((weak)) int _getch(void) {
    unsigned char keys[256];
    struct termios usual, raw;
    int is_terminal = tcgetattr(0, &usual) == 0;
    if (is_terminal) {
        raw = usual;
        raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
        raw.c_cc[VMIN] = 1;
        raw.c_cc[VTIME] = 0;
        tcsetattr(0, TCSANOW, &raw);
    }
    polls = 0;
    __real_fflush(stdout);
    /* The program may have a read of its own. */
    long count = syscall(SYS_read, 0, keys, sizeof keys);
    if (is_terminal) tcsetattr(0, TCSANOW, &usual);
    if (count < 1 || keys[0] == CEOF) return EOF;
    return keys[0] == '\n' ? '\r' : keys[0];
}

/* What is typed is never shown by the terminal either. */
__attribute__((weak)) int _getche(void) { return _getch(); }
__attribute__((weak)) int getche(void) { return _getch(); }
__attribute__((weak)) int getch(void) { return _getch(); }
__attribute__((weak)) int kbhit(void) { return _kbhit(); }

#ifdef __cplusplus
}
#endif
