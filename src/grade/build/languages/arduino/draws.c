/* Linked into a sketch with --wrap, so that each of its random numbers passes guess_draw. */
#include <stdint.h>

long __real_random(void);
int __real_rand(void);

/* The simulator stops here to log the draw, and may change the value. Being weak, the function
 * is neither inlined nor assumed to return its argument. */
__attribute__((weak)) uint32_t guess_draw(uint32_t value, uint32_t size) {
    (void)size;
    return value;
}

long __wrap_random(void) { return guess_draw(__real_random(), 1UL << 31); }

int __wrap_rand(void) { return guess_draw(__real_rand(), 1UL << 15); }
