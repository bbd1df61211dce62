/* The parts of Windows that students' games use. All but the clock is for show. */
#ifndef GUESS_WINDOWS_H
#define GUESS_WINDOWS_H
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef void VOID, *HANDLE, *HWND, *LPVOID;
typedef int BOOL, INT, LONG;
typedef char CHAR, TCHAR, *LPSTR;
typedef const char *LPCSTR, *LPCTSTR;
typedef wchar_t WCHAR, *LPWSTR;
typedef const wchar_t *LPCWSTR;
typedef float FLOAT;
typedef unsigned char BYTE, UCHAR, BOOLEAN;
typedef unsigned char boolean;
typedef unsigned char byte;
typedef short SHORT;
typedef unsigned short WORD, USHORT;
typedef unsigned UINT, ULONG, DWORD, *LPDWORD;
typedef long long LONGLONG;
typedef unsigned long long ULONGLONG;
typedef struct _COORD { SHORT X, Y; } COORD;
typedef struct _SMALL_RECT { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct { LONG left, top, right, bottom; } RECT;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;
typedef struct {
    WORD wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds;
} SYSTEMTIME;
typedef union {
    struct { DWORD LowPart; LONG HighPart; };
    LONGLONG QuadPart;
} LARGE_INTEGER;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define WINAPI
#define TEXT(text) text
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
enum {
    STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11, STD_ERROR_HANDLE = -12,
    FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8,
    BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128,
    ENABLE_PROCESSED_OUTPUT = 1, ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4,
    CP_ACP = 0, CP_UTF8 = 65001, MAX_PATH = 260
};

/* A call that succeeds and does nothing. Its arguments are never read, so they need no names here. */
static inline BOOL guess_done(void) { return 1; }
#define Beep(...) guess_done()
#define FillConsoleOutputAttribute(...) guess_done()
#define FillConsoleOutputCharacter(...) guess_done()
#define FillConsoleOutputCharacterA(...) guess_done()
#define FillConsoleOutputCharacterW(...) guess_done()
#define FlushConsoleInputBuffer(...) guess_done()
#define GetConsoleCP() CP_UTF8
#define GetConsoleCursorInfo(...) guess_done()
#define GetConsoleMode(...) guess_done()
#define GetConsoleOutputCP() CP_UTF8
#define GetWindowRect(...) guess_done()
#define MessageBeep(...) guess_done()
#define MoveWindow(...) guess_done()
#define PlaySound(...) guess_done()
#define PlaySoundA(...) guess_done()
#define PlaySoundW(...) guess_done()
#define SetConsoleCP(...) guess_done()
#define SetConsoleCursorInfo(...) guess_done()
#define SetConsoleCursorPosition(...) guess_done()
#define SetConsoleMode(...) guess_done()
#define SetConsoleOutputCP(...) guess_done()
#define SetConsoleScreenBufferSize(...) guess_done()
#define SetConsoleTextAttribute(...) guess_done()
#define SetConsoleTitle(...) guess_done()
#define SetConsoleTitleA(...) guess_done()
#define SetConsoleTitleW(...) guess_done()
#define SetConsoleWindowInfo(...) guess_done()
#define ShowWindow(...) guess_done()

#define ExitProcess exit
#define GetConsoleWindow() ((HWND)1)
#define GetLastError() 0
#define ZeroMemory(start, length) memset(start, 0, length)

static inline HANDLE GetStdHandle(DWORD which) { return (HANDLE)(size_t)which; }

static inline BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *info) {
    const CONSOLE_SCREEN_BUFFER_INFO usual = {{80, 25}, {0, 0}, 7, {0, 0, 79, 24}, {80, 25}};
    *info = usual;
    return console != NULL;
}

static inline void Sleep(DWORD millis) {
    const struct timespec length = {millis / 1000, millis % 1000 * 1000000L};
    nanosleep(&length, NULL);
}

static inline BOOL QueryPerformanceCounter(LARGE_INTEGER *count) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    count->QuadPart = now.tv_sec * 1000000LL + now.tv_nsec / 1000;
    return 1;
}

static inline BOOL QueryPerformanceFrequency(LARGE_INTEGER *count) {
    count->QuadPart = 1000000;
    return 1;
}

static inline ULONGLONG GetTickCount64(void) {
    LARGE_INTEGER count;
    QueryPerformanceCounter(&count);
    return count.QuadPart / 1000;
}

static inline DWORD GetTickCount(void) { return (DWORD)GetTickCount64(); }
#define timeGetTime GetTickCount

static inline void GetSystemTime(SYSTEMTIME *result) {
    struct timespec now;
    struct tm date;
    clock_gettime(CLOCK_REALTIME, &now);
    gmtime_r(&now.tv_sec, &date);
    result->wYear = date.tm_year + 1900;
    result->wMonth = date.tm_mon + 1;
    result->wDayOfWeek = date.tm_wday;
    result->wDay = date.tm_mday;
    result->wHour = date.tm_hour;
    result->wMinute = date.tm_min;
    result->wSecond = date.tm_sec;
    result->wMilliseconds = now.tv_nsec / 1000000;
}
#define GetLocalTime GetSystemTime

#ifdef __cplusplus
extern "C"
#endif
int guess_pid(void) __asm__("getpid");
#define GetCurrentProcessId guess_pid
#endif
