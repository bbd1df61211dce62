/* What Windows' C library has, or does otherwise. A program's own functions go before the weak ones. */
#undef _GNU_SOURCE
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <sys/syscall.h>
#include <termios.h>
#include <unistd.h>
#include <wchar.h>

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

void __real_rewind(FILE *stream);
int __real_fseek(FILE *stream, long offset, int from);

/* So does moving about in it. */
void __wrap_rewind(FILE *stream) {
    if (stream == stdin) __fpurge(stdin);
    __real_rewind(stream);
}

int __wrap_fseek(FILE *stream, long offset, int from) {
    return stream == stdin ? __wrap_fflush(stdin) : __real_fseek(stream, offset, from);
}

/* The generator of a program for Windows, which gives 0 to 32767. */
static uint32_t state = 1;

void __wrap_srand(unsigned seed) { state = seed; }

int __wrap_rand(void) {
    typedef uint64_t Draw(uint64_t, uint64_t);
    Draw *draw = (Draw *)dlsym(RTLD_DEFAULT, "guess_draw");
    state = state * 214013 + 2531011;
    return (int)(draw ? draw(32768, state >> 16 & 32767) : state >> 16 & 32767);
}

/* There, wide and narrow text may go to one stream. Here the wide is written as narrow. */
__attribute__((weak)) wint_t fputwc(wchar_t letter, FILE *stream) {
    int more = (letter > 0x7f) + (letter > 0x7ff) + (letter > 0xffff);
    putc(more ? 0xff80 >> more | letter >> 6 * more : letter, stream);
    while (more--) putc(0x80 | (letter >> 6 * more & 0x3f), stream);
    return letter;
}

__attribute__((weak)) wint_t putwc(wchar_t letter, FILE *stream) { return fputwc(letter, stream); }
__attribute__((weak)) wint_t putwchar(wchar_t letter) { return fputwc(letter, stdout); }

__attribute__((weak)) int fputws(const wchar_t *text, FILE *stream) {
    while (*text) fputwc(*text++, stream);
    return 0;
}

__attribute__((weak)) int wprintf(const wchar_t *format, ...) {
    static wchar_t text[1 << 14];
    va_list values;
    va_start(values, format);
    int length = vswprintf(text, sizeof text / sizeof *text, format, values);
    va_end(values);
    fputws(text, stdout);
    return length;
}

/* Nothing is typed ahead, so only a program that does nothing but wait for a key is told of one. */
__attribute__((weak)) int _kbhit(void) {
    typedef int IsIdle(void);
    static int polls;
    IsIdle *is_idle = (IsIdle *)dlsym(RTLD_DEFAULT, "guess_is_idle");
    return is_idle ? is_idle() : ++polls % 500 == 0;
}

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
