/* Windows has these as macros, which take two types and need no namespace. In C, extras.h has them. */
#if defined __cplusplus && !defined GUESS_MINMAX_H
#define GUESS_MINMAX_H

template <class A, class B> auto min(A a, B b) -> decltype(a + b) { return a < b ? a : b; }
template <class A, class B> auto max(A a, B b) -> decltype(a + b) { return a > b ? a : b; }

#endif
