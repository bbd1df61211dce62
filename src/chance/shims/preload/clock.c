/* The virtual clock. */

static const uint64_t SECOND = 1000000000;

static uint64_t nanos(const struct timespec *time) {
    if (time->tv_sec < 0) return 0;
    /* Centuries, which stand for ever, must not overflow. */
    return (time->tv_sec < 8000000000 ? time->tv_sec : 8000000000) * SECOND + time->tv_nsec;
}

static struct timespec as_timespec(uint64_t time) {
    return (struct timespec){time / SECOND, time % SECOND};
}

/* When a clock read 0. */
static uint64_t origin(clockid_t clock) {
    switch (clock) {
    case CLOCK_REALTIME:
    case CLOCK_REALTIME_COARSE:
    case CLOCK_TAI:
        return 0;
    case CLOCK_PROCESS_CPUTIME_ID:
    case CLOCK_THREAD_CPUTIME_ID:
        return ledger->start;
    default:
        return ledger->boot;
    }
}

/* Moves the clock on to a moment, unless it is past it. */
static void reach(uint64_t moment) {
    if (ledger->now < moment) ledger->now = moment;
}

int clock_gettime(clockid_t clock, struct timespec *now) {
    if (!fixed()) return REAL(clock_gettime)(clock, now);
    *now = as_timespec(ADD(now, ADD(readings, 1) * 1009) - origin(clock));
    return 0;
}

static struct timespec reading(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return now;
}

time_t time(time_t *result) {
    time_t now = reading(CLOCK_REALTIME).tv_sec;
    if (result) *result = now;
    return now;
}

/* C libraries disagree on its prototype. */
int time_of_day(struct timeval *result, struct timezone *zone) __asm__("gettimeofday");
int time_of_day(struct timeval *result, struct timezone *zone) {
    struct timespec now = reading(CLOCK_REALTIME);
    if (result) *result = (struct timeval){now.tv_sec, now.tv_nsec / 1000};
    if (zone) *zone = (struct timezone){0};
    return 0;
}

int timespec_get(struct timespec *now, int base) {
    *now = reading(CLOCK_REALTIME);
    return base;
}

clock_t clock(void) {
    struct timespec now = reading(CLOCK_PROCESS_CPUTIME_ID);
    return nanos(&now) / (SECOND / CLOCKS_PER_SEC);
}
