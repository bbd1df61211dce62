/* The C library's generators. Each call is a draw. */

static const uint64_t BITS_31 = 1ULL << 31, BITS_32 = 1ULL << 32;

int rand(void) { return guess_draw(BITS_31, REAL(rand)()); }

int rand_r(unsigned *state) { return guess_draw(BITS_31, REAL(rand_r)(state)); }

long random(void) { return guess_draw(BITS_31, REAL(random)()); }

long lrand48(void) { return guess_draw(BITS_31, REAL(lrand48)()); }

double drand48(void) {
    double own = REAL(drand48)();
    uint64_t value = own * BITS_31, given = guess_draw(BITS_31, value);
    return given == value ? own : (double)given / BITS_31;
}

uint32_t arc4random(void) { return guess_draw(BITS_32, random_word()); }

uint32_t arc4random_uniform(uint32_t size) {
    return guess_draw(size, (uint64_t)random_word() * size >> 32);
}
