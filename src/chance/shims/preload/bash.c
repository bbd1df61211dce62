/* A loadable builtin for bash, which bash-env.sh enables. Loading it makes each use of RANDOM and
 * SRANDOM a draw. These are the first fields of bash's own structures. */

struct variable {
    char *name, *value, *exported;
    struct variable *(*get)(struct variable *);
    struct variable *(*set)(struct variable *, char *, intmax_t, char *);
};

struct words {
    struct words *next;
    char **word;
};

static struct variable own_random;

/* The process in which the script seeded RANDOM. bash seeds a subshell afresh. */
static pid_t seeded_in;

static struct variable *give(struct variable *variable, uint64_t size, uint64_t value) {
    char text[24];
    snprintf(text, sizeof text, "%llu", (unsigned long long)guess_draw(size, value % size));
    free(variable->value);
    variable->value = strdup(text);
    return variable;
}

static struct variable *get_random(struct variable *variable) {
    uint64_t own = atol(own_random.get(variable)->value);
    return give(variable, 1 << 15, seeded_in == getpid() ? own : entropy());
}

static struct variable *set_random(struct variable *variable, char *value, intmax_t index,
                                   char *key) {
    seeded_in = getpid();
    return own_random.set(variable, value, index, key);
}

static struct variable *get_srandom(struct variable *variable) {
    return give(variable, 1ULL << 32, entropy());
}

int guess_draw_builtin_load(const char *name) {
    (void)name;
    struct variable *(*find)(const char *) = dlsym(RTLD_DEFAULT, "find_variable_noref");
    if (!find || !fixed()) return 1;
    struct variable *plain = find("RANDOM"), *secure = find("SRANDOM");
    if (plain && plain->get && plain->get != get_random) {
        own_random = *plain;
        plain->get = get_random;
        plain->set = set_random;
    }
    if (secure && secure->get) secure->get = get_srandom;
    return 1;
}

/* `guess_draw LOW HIGH NUMBER` prints the number, or the one that is forced. */
static int draw_between(const struct words *words) {
    unsigned long long numbers[3];
    for (int at = 0; at < 3; at++, words = words->next) {
        if (!words) return 2;
        numbers[at] = strtoull(*words->word, NULL, 10);
    }
    unsigned long long low = numbers[0], size = numbers[1] - low + 1;
    return dprintf(STDOUT_FILENO, "%llu\n", low + guess_draw(size, numbers[2] - low)) < 0;
}

struct {
    const char *name;
    int (*run)(const struct words *);
    int enabled;
    const char **manual, *usage;
    void *library;
} guess_draw_struct = {"guess_draw", draw_between, 1, (const char *[]){"", NULL}, "", NULL};
