/* The file that all of a launch's processes share with guess. ledger.rs describes it. */

enum { MAX_DRAWS = 4096, MAX_PROGRAMS = 64 };

static struct ledger {
    uint64_t constant, now, boot, start, readings, paused, entropy, draws;
    struct entry {
        uint64_t size, value;
    } log[MAX_DRAWS];
    /* The file has these only if chance is by program. */
    uint64_t first_now;
    struct program {
        uint64_t inode, entropy;
    } programs[MAX_PROGRAMS];
    uint64_t first_entropy;
} *ledger;

static bool is_by_program;

#define ADD(word, amount) __atomic_add_fetch(&ledger->word, amount, __ATOMIC_SEQ_CST)

/* Node and the JVM read the clock as often as the machine's load makes them, so they are left
 * alone here and have shims in their own languages. */
static bool is_left_alone(void) {
    return dlsym(RTLD_DEFAULT, "node_module_register") || dlsym(RTLD_DEFAULT, "JLI_Launch");
}

/* What the first process was before its exec leaves no trace, unless there has been input. */
static void forget_wrappers(struct ledger *map) {
    if (!map->first_now || REAL(getpid)() != getsid(0)) return;
    map->now = map->first_now;
    map->readings = map->paused = 0;
    map->entropy = map->first_entropy;
    memset(map->programs, 0, sizeof map->programs);
}

/* Whether this process's chance is ours. Other libraries may ask before our constructor runs. */
static bool fixed(void) {
    static bool asked;
    if (asked) return ledger;
    asked = true;
    int error = errno;
    const char *path = getenv("GUESS_CHANCE");
    int file = path ? REAL(open)(path, O_RDWR) : -1;
    if (file >= 0) {
        void *map = mmap(NULL, sizeof *ledger, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        if (map != MAP_FAILED) {
            is_by_program = lseek(file, 0, SEEK_END) == sizeof *ledger;
            if (is_by_program) forget_wrappers(map);
            if (is_left_alone()) munmap(map, sizeof *ledger);
            else ledger = map;
        }
        close(file);
    }
    errno = error;
    return ledger;
}

/* Before there are threads, or the program can change its environment. */
__attribute__((constructor)) static void open_ledger(void) {
    /* Some programs take the address of an allocation for a seed. */
    if (fixed()) sbrk(ledger->constant % 4096 * 16);
}

/* The processes of one executable share a generator, if there is room for it. */
static struct program *own_generator(void) {
    static struct program *own;
    struct stat about;
    if (own || !is_by_program || REAL(syscall)(SYS_newfstatat, AT_FDCWD, "/proc/self/exe", &about, 0)) return own;
    for (int at = 0; at < MAX_PROGRAMS && !own; at++) {
        uint64_t taken = __sync_val_compare_and_swap(&ledger->programs[at].inode, 0, about.st_ino);
        if (!taken || taken == about.st_ino) own = &ledger->programs[at];
    }
    return own;
}

static uint64_t entropy(void) {
    const uint64_t step = 0x9e3779b97f4a7c15;
    struct program *own = own_generator();
    uint64_t bits = own ? ledger->first_entropy + __atomic_add_fetch(&own->entropy, step, __ATOMIC_SEQ_CST)
                        : ADD(entropy, step);
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/* Logs a draw, and returns its value or the one that is forced. Shims that are compiled into a
 * program look this up by name. */
uint64_t guess_draw(uint64_t size, uint64_t value) {
    if (!size || !fixed()) return value;
    uint64_t number = ADD(draws, 1) - 1;
    if (number >= MAX_DRAWS) return value;
    struct entry *entry = &ledger->log[number];
    if (entry->size) value = entry->value % size;
    *entry = (struct entry){size, value};
    return value;
}
