/* The parts of the Windows console that students' games use. All are for show. */
#ifndef GUESS_WINDOWS_H
#define GUESS_WINDOWS_H
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE;
typedef unsigned short WORD;
typedef unsigned long DWORD;
#define GetStdHandle(which) ((HANDLE)0)
#define SetConsoleTextAttribute(console, colour) ((void)0)
#define SetConsoleTitle(title) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
#define Sleep(millis) ((void)0)
#define Beep(pitch, millis) ((void)0)
#endif
