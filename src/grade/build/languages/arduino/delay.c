/* Linked into a sketch with --wrap. The core's delay spins, and each of its cycles would have to
 * be simulated. This one sleeps from one tick of the clock to the next, which the simulator skips. */
#include <stdint.h>

unsigned long micros(void);
void __real_delay(unsigned long millis);

/* The sleep mode control register, and the status register with its bit for interrupts. */
#define SMCR (*(volatile uint8_t *)0x53)
#define SREG (*(volatile uint8_t *)0x5f)
enum { SLEEP_ENABLE = 1, INTERRUPTS_ON = 0x80 };

void __wrap_delay(unsigned long millis) {
    /* With interrupts off, nothing would wake it. */
    if (!(SREG & INTERRUPTS_ON)) {
        __real_delay(millis);
        return;
    }
    unsigned long start = micros();
    SMCR = SLEEP_ENABLE;
    while (micros() - start < millis * 1000) __asm__ volatile("sleep");
    SMCR = 0;
}
