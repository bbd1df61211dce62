/* What generators are seeded from. */

ssize_t getrandom(void *buffer, size_t len, unsigned flags) {
    if (!fixed()) return REAL(syscall)(SYS_getrandom, buffer, len, flags);
    for (size_t at = 0; at < len; at += 8) {
        uint64_t bits = entropy();
        memcpy((char *)buffer + at, &bits, len - at < 8 ? len - at : 8);
    }
    return len;
}

int getentropy(void *buffer, size_t len) { return getrandom(buffer, len, 0) < 0 ? -1 : 0; }

void arc4random_buf(void *buffer, size_t len) { getentropy(buffer, len); }

/* libstdc++'s std::random_device would ask the processor. */
uint32_t random_word(void) __asm__("_ZNSt13random_device9_M_getvalEv");
uint32_t random_word(void) {
    uint32_t word;
    getentropy(&word, sizeof word);
    return word;
}

static bool is_random_device(const char *path) {
    return path && (!strcmp(path, "/dev/urandom") || !strcmp(path, "/dev/random")) && fixed();
}

/* A file of 64 KiB, which stands in for the endless device. */
static int open_random_device(void) {
    int file = memfd_create("random", 0);
    char block[4096];
    for (int at = 0; file >= 0 && at < 16; at++) {
        getentropy(block, sizeof block);
        if (pwrite(file, block, sizeof block, at * sizeof block) < 0) break;
    }
    return file;
}

#define OPEN(name, ...)                                       \
    {                                                         \
        va_list list;                                         \
        va_start(list, flags);                                \
        mode_t mode = va_arg(list, mode_t);                   \
        va_end(list);                                         \
        if (is_random_device(path)) return open_random_device(); \
        return REAL(name)(__VA_ARGS__, flags, mode);          \
    }

#define FOPEN(name)                                                          \
    {                                                                        \
        if (is_random_device(path)) return fdopen(open_random_device(), mode); \
        return REAL(name)(path, mode);                                       \
    }

int open(const char *path, int flags, ...) OPEN(open, path)
int openat(int folder, const char *path, int flags, ...) OPEN(openat, folder, path)
FILE *fopen(const char *path, const char *mode) FOPEN(fopen)
#ifdef __GLIBC__
int open64(const char *path, int flags, ...) OPEN(open64, path)
int openat64(int folder, const char *path, int flags, ...) OPEN(openat64, folder, path)
FILE *fopen64(const char *path, const char *mode) FOPEN(fopen64)
#endif

/* As hexdump opens its files. */
FILE *freopen(const char *path, const char *mode, FILE *stream) {
    bool device = is_random_device(path);
    stream = REAL(freopen)(path, mode, stream);
    int file = stream && device ? open_random_device() : -1;
    if (file >= 0) {
        dup2(file, fileno(stream));
        close(file);
    }
    return stream;
}
