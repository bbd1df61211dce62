/* An ATmega328P on simavr, whose interface is its C structures. chip.rs is the other side. */

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include <simavr/avr_adc.h>
#include <simavr/avr_eeprom.h>
#include <simavr/avr_extint.h>
#include <simavr/avr_timer.h>
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>

enum { FLASH_SIZE = 32768, EEPROM_SIZE = 1024, SUPPLY_MV = 5000, CLOCK_HZ = 16000000 };
enum { EECR = 0x3f, EEDR = 0x40, EEARL = 0x41, EEARH = 0x42 };
enum { EERE = 1, EEPE = 2, EEMPE = 4, EEPROM_WRITE_CYCLES = CLOCK_HZ / 10000 * 33 };
enum { MCUSR = 0x54, EXTRF = 2 };
enum { UCSR0A = 0xc0, U2X0 = 2, UBRR0L = 0xc4, UBRR0H = 0xc5 };
enum { OUT_MASK = 0xfe0f, OUT_SPH = 0xbe0e, OUT_SPL = 0xbe0d, JUMP_TO_SELF = 0xcfff };

enum kind { TIME_UP, SENT, WROTE, REACHED, HALTED, CRASHED };

struct status {
    uint64_t cycle;
    uint32_t cycles_per_byte;
    uint16_t lowest_sp;
    uint16_t address;
    uint8_t value;
    uint8_t kind;
    bool can_receive;
};

struct chip {
    avr_t *avr;
    avr_uart_t *uart;
    struct status status;
    avr_io_write_t write_eecr;
    void *eeprom;
    avr_cycle_count_t eeprom_free_at;
    bool sp_half_written;
    bool drowsy;
    bool watched[FLASH_SIZE / 2];
};

static void ignore_log(avr_t *avr, const int level, const char *format, va_list arguments) {
    (void)avr, (void)level, (void)format, (void)arguments;
}

static void skip_sleep(avr_t *avr, avr_cycle_count_t cycles) { (void)avr, (void)cycles; }

static avr_cycle_count_t deadline(avr_t *avr, avr_cycle_count_t when, void *param) {
    (void)avr, (void)when, (void)param;
    return 0;
}

static void on_send(avr_irq_t *irq, uint32_t value, void *param) {
    struct chip *chip = param;
    (void)irq;
    chip->status.kind = SENT;
    chip->status.value = value;
}

/* simavr writes a cell at once. The real chip is busy for 3.3 ms, and deaf meanwhile. */
static void on_eecr_write(avr_t *avr, avr_io_addr_t address, uint8_t value, void *param) {
    struct chip *chip = param;
    if (avr->cycle < chip->eeprom_free_at) {
        value &= ~(EEPE | EERE);
    } else if ((value & EEPE) && (avr->data[EECR] & EEMPE)) {
        chip->eeprom_free_at = avr->cycle + EEPROM_WRITE_CYCLES;
        chip->status.kind = WROTE;
        chip->status.value = avr->data[EEDR];
    }
    avr->data[EEARH] &= (EEPROM_SIZE - 1) >> 8;
    chip->status.address = avr->data[EEARH] << 8 | avr->data[EEARL];
    chip->write_eecr(avr, address, value, chip->eeprom);
}

static uint8_t on_eecr_read(avr_t *avr, avr_io_addr_t address, void *param) {
    struct chip *chip = param;
    return (avr->data[address] & ~EEPE) | (avr->cycle < chip->eeprom_free_at ? EEPE : 0);
}

/* simavr reports a stray access but still makes it, so all that a pointer can reach must exist. */
static uint8_t *widen(uint8_t *memory, size_t size) {
    uint8_t *wider = calloc(1, (1 << 24) + 2);
    if (!wider) abort();
    memcpy(wider, memory, size);
    free(memory);
    return wider;
}

struct chip *chip_new(const uint8_t *flash, const uint8_t *eeprom, uint16_t start) {
    avr_global_logger_set(ignore_log);
    struct chip *chip = calloc(1, sizeof *chip);
    avr_t *avr = avr_make_mcu_by_name("atmega328p");
    if (!chip || !avr || avr_init(avr) != 0) abort();
    chip->avr = avr;
    chip->status.lowest_sp = avr->ramend;
    avr->frequency = CLOCK_HZ;
    avr->vcc = avr->avcc = avr->aref = SUPPLY_MV;
    avr->sleep = skip_sleep;
    /* Otherwise simavr looks at pins 2 and 3 in every cycle for as long as they are low. */
    for (int pin = 0; pin < 2; pin++) avr_extint_set_strict_lvl_trig(avr, pin, 0);
    avr->data = widen(avr->data, avr->ramend + 1);
    avr->flash = widen(avr->flash, FLASH_SIZE);
    memcpy(avr->flash, flash, FLASH_SIZE);
    /* A bootloader waits for an upload only after the reset pin was pulled. */
    avr->pc = avr->reset_pc = start;
    if (start != 0) avr->data[MCUSR] |= EXTRF;

    for (avr_io_t *io = avr->io_port; io; io = io->next)
        if (strcmp(io->kind, "uart") == 0) chip->uart = (avr_uart_t *)io;
    chip->uart->flags = 0;
    avr_irq_register_notify(chip->uart->io.irq + UART_IRQ_OUTPUT, on_send, chip);
    avr->data[UCSR0A] |= U2X0; /* As the Uno's bootloader leaves it. */

    avr_eeprom_desc_t contents = {.ee = (uint8_t *)eeprom, .size = EEPROM_SIZE};
    avr_ioctl(avr, AVR_IOCTL_EEPROM_SET, &contents);
    chip->write_eecr = avr->io[AVR_DATA_TO_IO(EECR)].w.c;
    chip->eeprom = avr->io[AVR_DATA_TO_IO(EECR)].w.param;
    avr->io[AVR_DATA_TO_IO(EECR)].w.c = on_eecr_write;
    avr->io[AVR_DATA_TO_IO(EECR)].w.param = chip;
    avr_register_io_read(avr, EECR, on_eecr_read, chip);
    return chip;
}

void chip_free(struct chip *chip) {
    avr_terminate(chip->avr);
    free(chip->avr);
    free(chip);
}

static void step(struct chip *chip) {
    avr_t *avr = chip->avr;
    struct status *status = &chip->status;
    uint16_t opcode = 0;
    if (avr->state == cpu_Running) opcode = avr->flash[avr->pc] | avr->flash[avr->pc + 1] << 8;
    int state = avr_run(avr);

    /* Between the writes to its two halves, the stack pointer is not a real depth. */
    if ((opcode & OUT_MASK) == OUT_SPH) chip->sp_half_written = true;
    if ((opcode & OUT_MASK) == OUT_SPL) chip->sp_half_written = false;
    uint16_t sp = avr->data[R_SPH] << 8 | avr->data[R_SPL];
    if (!chip->sp_half_written && sp < status->lowest_sp) status->lowest_sp = sp;

    /* It dozes off past the watched instruction, or it would wake to reach that again. */
    if (chip->drowsy && state == cpu_Running && avr->sreg[S_I] && !avr_has_pending_interrupts(avr))
        state = avr->state = cpu_Sleeping;
    chip->drowsy = false;

    if (status->kind != TIME_UP) return;
    if (state == cpu_Crashed || avr->pc >= FLASH_SIZE) {
        status->kind = CRASHED;
    } else if (state == cpu_Done || (opcode == JUMP_TO_SELF && !avr->sreg[S_I])) {
        status->kind = HALTED;
    } else if (state == cpu_Running && chip->watched[avr->pc / 2]) {
        status->kind = REACHED;
    }
}

/* The Arduino core starts timers 1 and 2 in a PWM mode that simavr 1.6 lacks. It overflows them
 * at every count instead, which would take nine tenths of our time and which nothing heeds. */
static void stop_runaway_timers(avr_t *avr) {
    for (avr_cycle_timer_slot_p slot = avr->cycle_timers.timer, next; slot; slot = next) {
        next = slot->next;
        for (avr_io_t *io = avr->io_port; io; io = io->next) {
            avr_timer_t *timer = slot->param;
            if (slot->param == io && strcmp(io->kind, "timer") == 0 && timer->tov_top == 0 &&
                !avr->data[timer->overflow.enable.reg])
                avr_cycle_timer_cancel(avr, slot->timer, timer);
        }
    }
}

struct status chip_run(struct chip *chip, uint64_t until) {
    avr_t *avr = chip->avr;
    chip->status.kind = TIME_UP;
    stop_runaway_timers(avr);
    /* Without a timer at the deadline, a sleeping chip would skip past it. */
    if (avr->cycle < until) avr_cycle_timer_register(avr, until - avr->cycle, deadline, chip);
    while (chip->status.kind == TIME_UP && avr->cycle < until) step(chip);

    /* simavr counts a parity bit that is not sent; a frame is ten bits. */
    uint32_t divisor = ((avr->data[UBRR0H] & 0xf) << 8 | avr->data[UBRR0L]) + 1;
    chip->uart->cycles_per_byte = 10 * divisor * (avr->data[UCSR0A] & U2X0 ? 8 : 16);
    chip->status.cycles_per_byte = chip->uart->cycles_per_byte;
    chip->status.can_receive =
        avr_regbit_get(avr, chip->uart->rxen) && chip->uart->input.read == chip->uart->input.write;
    chip->status.cycle = avr->cycle;
    return chip->status;
}

void chip_receive(struct chip *chip, uint8_t byte) {
    avr_raise_irq(chip->uart->io.irq + UART_IRQ_INPUT, byte);
}

void chip_set_analog(struct chip *chip, uint16_t reading) {
    uint32_t millivolts = (reading * SUPPLY_MV + 1022) / 1023;
    for (int pin = ADC_IRQ_ADC0; pin <= ADC_IRQ_ADC7; pin++)
        avr_raise_irq(avr_io_getirq(chip->avr, AVR_IOCTL_ADC_GETIRQ, pin), millivolts);
}

void chip_watch(struct chip *chip, uint16_t address) { chip->watched[address % FLASH_SIZE / 2] = true; }

uint16_t chip_address(struct chip *chip) { return chip->avr->pc; }

uint8_t *chip_registers(struct chip *chip) { return chip->avr->data; }

const uint8_t *chip_flash(struct chip *chip) { return chip->avr->flash; }

void chip_doze(struct chip *chip) { chip->drowsy = true; }
