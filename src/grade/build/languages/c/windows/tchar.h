/* Visual Studio's names for text of either width. Here it is narrow. */
#ifndef GUESS_TCHAR_H
#define GUESS_TCHAR_H
typedef char TCHAR, _TCHAR;
#define _T(text) text
#define _TEXT(text) text
#define _tmain main
#define _tprintf printf
#define _tscanf scanf
#endif
