/* What the standard headers of MSVC, MinGW and Turbo C declare beyond the standard. */
#ifndef GUESS_EXTRAS_H
#define GUESS_EXTRAS_H
#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <locale.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

typedef int errno_t;
typedef size_t rsize_t;
#define __int32 int
#define __int64 long long
#define __cdecl
#define __stdcall
#define _countof(array) (sizeof(array) / sizeof *(array))
#define _TRUNCATE ((size_t)-1)

#define printf_s printf
#define fprintf_s fprintf
#define wprintf_s wprintf
#define wscanf_s wscanf
#define vprintf_s vprintf
#define vsprintf_s vsnprintf
#define _snprintf snprintf
#define _strdup strdup
#define _fileno fileno
#define strtok_s strtok_r
#define strnlen_s strnlen
#define stricmp strcasecmp
#define _stricmp strcasecmp
#define strcmpi strcasecmp
#define _strcmpi strcasecmp
#define strnicmp strncasecmp
#define _strnicmp strncasecmp
#define _itoa itoa
#define _strlwr strlwr
#define _strupr strupr
#define _strrev strrev
#define _setmode(...) abs(0)
#define flushall() fflush(stdin)
#define _flushall flushall
#define _sleep(millis) ((void)0)
#define clrscr() ((void)0)
#define gotoxy(x, y) ((void)0)
#define textcolor(colour) ((void)0)
#define textbackground(colour) ((void)0)

#ifdef __cplusplus
extern "C"
#endif
int guess_getpid(void) __asm__("getpid");
#define _getpid guess_getpid

/* Takes the places that a format fills, less the size that follows each one for text. */
static inline void guess_places(const char *format, va_list given, void **places, int most) {
    int count = 0;
    while (count < most && (format = strchr(format, '%'))) {
        int is_stored = format[1] != '*' && format[1] != '%';
        format += 1 + strspn(format + 1, "*0123456789hlLjzt");
        if (!*format) break;
        if (is_stored) places[count++] = va_arg(given, void *);
        if (is_stored && strchr("cs[", *format)) (void)va_arg(given, unsigned);
        format++;
    }
}

#define GUESS_SCAN(scan, from)                                                               \
    void *at[12] = {0};                                                                      \
    va_list given;                                                                           \
    va_start(given, format);                                                                 \
    guess_places(format, given, at, 12);                                                     \
    va_end(given);                                                                           \
    return scan(from, format, at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7], at[8], \
                at[9], at[10], at[11])

static inline int scanf_s(const char *format, ...) { GUESS_SCAN(fscanf, stdin); }
static inline int fscanf_s(FILE *file, const char *format, ...) { GUESS_SCAN(fscanf, file); }
static inline int sscanf_s(const char *text, const char *format, ...) { GUESS_SCAN(sscanf, text); }

static inline char *gets_s(char *line, size_t size) {
    if (!fgets(line, (int)size, stdin)) return NULL;
    line[strcspn(line, "\n")] = 0;
    return line;
}
#define gets(line) gets_s(line, INT_MAX)

static inline errno_t strncpy_s(char *to, size_t size, const char *from, size_t most) {
    size_t length = strnlen(from, most < size ? most : size - 1);
    memmove(to, from, length);
    to[length] = 0;
    return 0;
}

static inline errno_t strcpy_s(char *to, size_t size, const char *from) {
    return strncpy_s(to, size, from, size);
}

static inline errno_t strcat_s(char *to, size_t size, const char *from) {
    return strcpy_s(to + strlen(to), size - strlen(to), from);
}

static inline errno_t strncat_s(char *to, size_t size, const char *from, size_t most) {
    return strncpy_s(to + strlen(to), size - strlen(to), from, most);
}

static inline errno_t memcpy_s(void *to, size_t size, const void *from, size_t count) {
    if (count > size) return ERANGE;
    memcpy(to, from, count);
    return 0;
}

static inline errno_t fopen_s(FILE **file, const char *name, const char *mode) {
    *file = fopen(name, mode);
    return *file ? 0 : errno;
}

static inline errno_t localtime_s(struct tm *date, const time_t *when) {
    return localtime_r(when, date) ? 0 : EINVAL;
}

static inline errno_t ctime_s(char *text, size_t size, const time_t *when) {
    return strcpy_s(text, size, ctime(when));
}

static inline errno_t rand_s(unsigned *value) {
    static int is_seeded;
    if (!is_seeded) srand48((long)time(NULL));
    is_seeded = 1;
    *value = (unsigned)lrand48();
    return 0;
}

static inline char *itoa(int value, char *text, int base) {
    sprintf(text, base == 16 ? "%x" : base == 8 ? "%o" : "%d", value);
    return text;
}

static inline errno_t _itoa_s(int value, char *text, size_t size, int base) {
    char whole[16];
    return strcpy_s(text, size, itoa(value, whole, base));
}

static inline char *guess_map(char *text, int (*change)(int)) {
    char *at;
    for (at = text; *at; at++) *at = (char)change((unsigned char)*at);
    return text;
}
#define strlwr(text) guess_map(text, tolower)
#define strupr(text) guess_map(text, toupper)
#define guess_first(text, ...) text
#define _strlwr_s(...) strlwr(guess_first(__VA_ARGS__, 0))
#define _strupr_s(...) strupr(guess_first(__VA_ARGS__, 0))

static inline char *strrev(char *text) {
    size_t at, length = strlen(text);
    for (at = 0; at < length / 2; at++) {
        char kept = text[at];
        text[at] = text[length - 1 - at];
        text[length - 1 - at] = kept;
    }
    return text;
}

#ifdef __cplusplus
/* In C++ an array's size may go unsaid. */
template <size_t size> char *gets_s(char (&line)[size]) { return gets_s(line, size); }
template <size_t size> errno_t strcpy_s(char (&to)[size], const char *from) {
    return strcpy_s(to, size, from);
}
template <size_t size> errno_t strcat_s(char (&to)[size], const char *from) {
    return strcat_s(to, size, from);
}
template <size_t size> errno_t strncpy_s(char (&to)[size], const char *from, size_t most) {
    return strncpy_s(to, size, from, most);
}
template <size_t size> errno_t _itoa_s(int value, char (&text)[size], int base) {
    return _itoa_s(value, text, size, base);
}
template <class... Values> int sprintf_s(char *to, size_t size, const char *format, Values... values) {
    return snprintf(to, size, format, values...);
}
template <size_t size, class... Values> int sprintf_s(char (&to)[size], const char *format, Values... values) {
    return snprintf(to, size, format, values...);
}
#else
#define sprintf_s snprintf
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif
#endif
