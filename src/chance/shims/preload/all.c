/* The library that is preloaded into a program. It is one unit, which compiles fastest. */
#define _GNU_SOURCE
#undef _FORTIFY_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/futex.h>
#include <poll.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* The function that ours of the same name hides. */
#define REAL(name)                                 \
    ({                                             \
        static void *real;                         \
        if (!real) real = dlsym(RTLD_NEXT, #name); \
        (__typeof__(&name))real;                   \
    })

#include "ledger.c"

#include "bash.c"
#include "clock.c"
#include "entropy.c"
#include "generators.c"
#include "pid.c"
#include "waits.c"

/* Runtimes make these two calls without the C library's wrappers. */
long syscall(long number, ...) {
    long a[6];
    va_list list;
    va_start(list, number);
    for (int i = 0; i < 6; i++) a[i] = va_arg(list, long);
    va_end(list);
    if (number == SYS_getrandom && fixed()) return getrandom((void *)a[0], a[1], a[2]);
    if (number == SYS_futex && (a[1] & FUTEX_CMD_MASK) == FUTEX_WAIT_BITSET && a[3] && fixed()) {
        struct deadline due = deadline((const struct timespec *)a[3]);
        long result = REAL(syscall)(number, a[0], a[1], a[2], &due.real, a[4], a[5]);
        if (result < 0 && errno == ETIMEDOUT) reach(due.ours);
        return result;
    }
    return REAL(syscall)(number, a[0], a[1], a[2], a[3], a[4], a[5]);
}
