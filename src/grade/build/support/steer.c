/* Preloaded into a student's program, to choose its random numbers and spare
 * us its pauses. With GUESS_DRAWS used up, rand() is the real one again. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* A longer sleep is a time limit, not a pause for effect. */
enum { LONGEST_PAUSE_SECONDS = 10 };

/* The next of the numbers in GUESS_DRAWS, or -1. */
static long next_draw(void) {
    static const char *rest;
    if (!rest) rest = getenv("GUESS_DRAWS");
    if (!rest) return -1;
    char *end;
    long draw = strtol(rest, &end, 10);
    if (end == rest) return -1;
    rest = end;
    return draw;
}

long random(void) {
    static long (*real)(void);
    if (!real) real = (long (*)(void))dlsym(RTLD_NEXT, "random");
    long draw = next_draw();
    return draw < 0 ? real() : draw;
}

/* The C library's rand() is its random(). */
int rand(void) { return (int)random(); }

/* Each launch is a while later than the last, as it would be for a person.
 * Otherwise a generator seeded by the clock would give one secret over and over. */
static time_t delay(void) {
    const char *seconds = getenv("GUESS_DELAY");
    return seconds ? strtol(seconds, NULL, 10) : 0;
}

/* A fixed start makes srand(time(0)) repeatable, and each call is a second later. */
time_t time(time_t *result) {
    static time_t calls;
    time_t now = 1700000000 + delay() + calls++;
    if (result) *result = now;
    return now;
}

int clock_gettime(clockid_t clock, struct timespec *now) {
    static int (*real)(clockid_t, struct timespec *);
    if (!real) real = (int (*)(clockid_t, struct timespec *))dlsym(RTLD_NEXT, "clock_gettime");
    int result = real(clock, now);
    if (result == 0 && clock == CLOCK_REALTIME) now->tv_sec += delay();
    return result;
}

/* Only the main thread's pauses are cut: another's may be a timer. */
int clock_nanosleep(clockid_t clock, int flags, const struct timespec *wanted,
                    struct timespec *left) {
    static const struct timespec moment = {.tv_nsec = 20000};
    struct timespec from = {0};
    if (flags & TIMER_ABSTIME) clock_gettime(clock, &from);
    if (syscall(SYS_gettid) == getpid() && wanted->tv_sec - from.tv_sec <= LONGEST_PAUSE_SECONDS) {
        wanted = &moment;
        flags = 0;
    }
    int (*real)(clockid_t, int, const struct timespec *, struct timespec *) =
        dlsym(RTLD_NEXT, "clock_nanosleep");
    return real(clock, flags, wanted, left);
}

int nanosleep(const struct timespec *wanted, struct timespec *left) {
    return clock_nanosleep(CLOCK_MONOTONIC, 0, wanted, left) ? -1 : 0;
}

int usleep(useconds_t micros) {
    struct timespec wanted = {micros / 1000000, micros % 1000000 * 1000L};
    return nanosleep(&wanted, NULL);
}

unsigned sleep(unsigned seconds) {
    struct timespec wanted = {seconds, 0};
    return nanosleep(&wanted, NULL) ? 1 : 0;
}

/* On Windows, where many students work, fflush(stdin) drops the rest of the line. */
int fflush(FILE *stream) {
    static int (*real)(FILE *);
    if (!real) real = (int (*)(FILE *))dlsym(RTLD_NEXT, "fflush");
    if (stream != stdin) return real(stream);
    __fpurge(stdin);
    return 0;
}
