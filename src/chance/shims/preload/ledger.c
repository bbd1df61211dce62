/* The file that all of a launch's processes share with guess. ledger.rs describes it. */

enum { MAX_DRAWS = 4096 };

static struct ledger {
    uint64_t constant, now, boot, start, readings, paused, entropy, draws;
    struct entry {
        uint64_t size, value;
    } log[MAX_DRAWS];
} *ledger;

#define ADD(word, amount) __atomic_add_fetch(&ledger->word, amount, __ATOMIC_SEQ_CST)

/* Node and the JVM read the clock as often as the machine's load makes them, so they are left
 * alone here and have shims in their own languages. */
static bool is_left_alone(void) {
    return dlsym(RTLD_DEFAULT, "node_module_register") || dlsym(RTLD_DEFAULT, "JLI_Launch");
}

/* Whether this process's chance is ours. Other libraries may ask before our constructor runs. */
static bool fixed(void) {
    static bool asked;
    if (asked) return ledger;
    asked = true;
    int error = errno;
    const char *path = getenv("GUESS_CHANCE");
    int file = path && !is_left_alone() ? REAL(open)(path, O_RDWR) : -1;
    if (file >= 0) {
        void *map = mmap(NULL, sizeof *ledger, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        if (map != MAP_FAILED) ledger = map;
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

static uint64_t entropy(void) {
    uint64_t bits = ADD(entropy, 0x9e3779b97f4a7c15);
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
