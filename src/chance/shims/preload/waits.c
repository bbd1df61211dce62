/* Pauses, which only move the clock, and waits for something else, which take real time. */

/* Once a reply has paused for this long, the program is idling. */
static const uint64_t MOST_PAUSED = 300 * 1000000000ULL;

/* In a child process, a longer sleep is a time limit. */
static const uint64_t LONGEST_PAUSE_OF_CHILD = 10 * 1000000000ULL;

static bool has_child(void) {
    int error = errno;
    siginfo_t child;
    bool has = waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) == 0;
    errno = error;
    return has;
}

/* Skips a sleep if it is a pause for effect. One in another thread may be a timer, and one beside
 * a child process may be there to give the child time. */
static bool skip(uint64_t length) {
    if (!is_main_thread() || has_child() || ledger->paused + length > MOST_PAUSED) return false;
    if (!is_leader() && length > LONGEST_PAUSE_OF_CHILD) return false;
    ADD(paused, length);
    ADD(now, length);
    return true;
}

int clock_nanosleep(clockid_t clock, int flags, const struct timespec *wanted,
                    struct timespec *left) {
    if (!fixed()) return REAL(clock_nanosleep)(clock, flags, wanted, left);
    if (wanted->tv_sec < 0 || (uint64_t)wanted->tv_nsec >= SECOND) return EINVAL;
    uint64_t now = ledger->now;
    uint64_t end = nanos(wanted) + (flags & TIMER_ABSTIME ? origin(clock) : now);
    if (end <= now || skip(end - now)) return 0;
    struct timespec length = as_timespec(end - now);
    int error = REAL(clock_nanosleep)(CLOCK_MONOTONIC, 0, &length, left);
    if (!error) reach(end);
    return error;
}

int nanosleep(const struct timespec *wanted, struct timespec *left) {
    int error = clock_nanosleep(CLOCK_MONOTONIC, 0, wanted, left);
    if (error) errno = error;
    return error ? -1 : 0;
}

int usleep(useconds_t micros) {
    struct timespec wanted = as_timespec(micros * 1000ULL);
    return nanosleep(&wanted, NULL);
}

unsigned sleep(unsigned seconds) {
    struct timespec wanted = {seconds, 0}, left = {0};
    return nanosleep(&wanted, &left) ? left.tv_sec : 0;
}

/* A wait that ran out must show on the clock, or its caller would wait again. */
static int waited(int ready, uint64_t length) {
    if (ready == 0 && fixed()) ADD(now, length);
    return ready;
}

int select(int count, fd_set *in, fd_set *out, fd_set *odd, struct timeval *limit) {
    uint64_t length = limit ? limit->tv_sec * SECOND + limit->tv_usec * 1000 : 0;
    if (count == 0 && limit && fixed() && skip(length)) return 0;
    return waited(REAL(select)(count, in, out, odd, limit), length);
}

int pselect(int count, fd_set *in, fd_set *out, fd_set *odd, const struct timespec *limit,
            const sigset_t *mask) {
    return waited(REAL(pselect)(count, in, out, odd, limit, mask), limit ? nanos(limit) : 0);
}

int poll(struct pollfd *files, nfds_t count, int millis) {
    return waited(REAL(poll)(files, count, millis), millis * 1000000ULL);
}

int epoll_wait(int set, struct epoll_event *events, int count, int millis) {
    return waited(REAL(epoll_wait)(set, events, count, millis), millis * 1000000ULL);
}

/* A moment on our clock, and the one as far off on the kernel's. */
struct deadline {
    uint64_t ours;
    struct timespec real;
};

/* Not every call names its clock, but only the calendar's reads decades. */
static struct deadline deadline(const struct timespec *given) {
    if (!fixed()) return (struct deadline){0, *given};
    clockid_t clock = given->tv_sec > 1000000000 ? CLOCK_REALTIME : CLOCK_MONOTONIC;
    uint64_t ours = nanos(given) + origin(clock), now = ledger->now;
    struct timespec real = {0};
    REAL(clock_gettime)(clock, &real);
    return (struct deadline){ours, as_timespec(nanos(&real) + (ours > now ? ours - now : 0))};
}

/* Makes a call that waits until `due.real`, and gives its error in `error`. */
#define UNTIL(given, call, error)                           \
    struct deadline due = deadline(given);                  \
    int result = call;                                      \
    if (result && (error) == ETIMEDOUT && fixed()) reach(due.ours); \
    return result

int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *mutex,
                           const struct timespec *given) {
    static __typeof__(&pthread_cond_timedwait) real;
#ifdef __GLIBC__
    /* Asked by name alone, glibc may give a version for an older pthread_cond_t. */
    if (!real) real = dlvsym(RTLD_NEXT, "pthread_cond_timedwait", "GLIBC_2.3.2");
#endif
    if (!real) real = REAL(pthread_cond_timedwait);
    UNTIL(given, real(condition, mutex, &due.real), result);
}

int pthread_cond_clockwait(pthread_cond_t *condition, pthread_mutex_t *mutex, clockid_t clock,
                           const struct timespec *given) {
    UNTIL(given, REAL(pthread_cond_clockwait)(condition, mutex, clock, &due.real), result);
}

int sem_timedwait(sem_t *semaphore, const struct timespec *given) {
    UNTIL(given, REAL(sem_timedwait)(semaphore, &due.real), errno);
}

int sem_clockwait(sem_t *semaphore, clockid_t clock, const struct timespec *given) {
    UNTIL(given, REAL(sem_clockwait)(semaphore, clock, &due.real), errno);
}

/* For a program that looks for a key: whether it has looked again and again with no pause between, or
 * has paused for most of what it may. Text that a key would hurry does neither. */
int guess_is_idle(void) {
    static uint64_t last, looks;
    if (!fixed()) return 1;
    looks = ledger->now - last < 1000000 ? looks + 1 : 0;
    last = ledger->now;
    return looks > 500 || ledger->paused > MOST_PAUSED / 2;
}
