/* The id of the program's first process, which is often a seed and sometimes printed. */

/* The program is started in a session of its own. */
static bool is_leader(void) { return REAL(getpid)() == getsid(0); }

static bool is_main_thread(void) { return REAL(syscall)(SYS_gettid) == REAL(getpid)(); }

/* It is above all real ids, so it can never name another process. */
static pid_t alias(void) { return (1 << 22) + 1 + (ledger->constant >> 12) % 1000000; }

static pid_t shown(pid_t pid) { return fixed() && pid == getsid(0) ? alias() : pid; }

static pid_t meant(pid_t pid) {
    if (!fixed() || (pid != alias() && pid != -alias())) return pid;
    return pid < 0 ? -getsid(0) : getsid(0);
}

pid_t getpid(void) { return shown(REAL(getpid)()); }

pid_t getppid(void) { return shown(REAL(getppid)()); }

/* Rust prints it in a panic. */
pid_t gettid(void) { return shown(REAL(syscall)(SYS_gettid)); }

int kill(pid_t pid, int signal) { return REAL(kill)(meant(pid), signal); }

int setpgid(pid_t pid, pid_t group) { return REAL(setpgid)(meant(pid), meant(group)); }
