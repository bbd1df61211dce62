//! The ATmega328P at 16 MHz: its UART, EEPROM, ADC and a timer.

mod interrupts;
mod registers;

use core::arch::asm;

use guess_cli::game::wire::BAUD;
use guess_uno::{Board, Eeprom, Received};

use interrupts::Shared;
use registers::*;

const CLOCK_HZ: u32 = 16_000_000;
const UART_ON: u8 = RXCIE0 | RXEN0 | TXEN0;

/// The chip, once it is set up. Interrupt handlers never hold one.
pub struct Uno(());

impl Uno {
    pub fn start() -> Self {
        // The bootloader leaves the UART at double speed.
        UCSR0A.write(0);
        UCSR0C.write(EIGHT_DATA_BITS);
        UBRR0H.write(0);
        UBRR0L.write((CLOCK_HZ / 16 / BAUD - 1) as u8);
        UCSR0B.write(UART_ON);

        TCCR0A.write(WGM01);
        TCCR0B.write(CLOCK_BY_64);
        OCR0A.write((CLOCK_HZ / 64 / 1000 - 1) as u8);
        TIMSK0.write(OCIE0A);

        // A0, measured against the supply.
        ADMUX.write(REFS0);
        // Idle sleep, in which the UART and the timer keep running.
        SMCR.write(SE);
        Self(())
    }

    /// Also turns interrupts on, the first time.
    fn wait_for<T>(&mut self, poll: impl FnMut(&mut Shared) -> Option<T>) -> T {
        // SAFETY: `poll` cannot come back here, as `self` is borrowed, and nor can a
        // handler. After a panic, a second `Uno` is made but the first never resumes.
        unsafe { interrupts::wait_for(poll) }
    }

    /// Does `access` with the cell selected, no write under way and interrupts off.
    fn at_cell<T>(&mut self, address: u16, mut access: impl FnMut() -> T) -> T {
        self.wait_for(|_| {
            (EECR.read() & EEPE == 0).then(|| {
                let [high, low] = address.to_be_bytes();
                EEARH.write(high);
                EEARL.write(low);
                access()
            })
        })
    }
}

impl Eeprom for Uno {
    #[inline(never)]
    fn read(&mut self, address: u16) -> u8 {
        self.at_cell(address, || {
            EECR.write(EERE);
            EEDR.read()
        })
    }

    #[inline(never)]
    fn write(&mut self, address: u16, value: u8) {
        self.at_cell(address, || {
            EEDR.write(value);
            // SAFETY: it sets two bits of EECR and touches nothing else. It is assembly
            // because the second must follow the first within four cycles.
            unsafe {
                asm!(
                    "sbi {eecr}, {eempe}",
                    "sbi {eecr}, {eepe}",
                    eecr = const EECR.io_address(),
                    eempe = const EEMPE.ilog2(),
                    eepe = const EEPE.ilog2(),
                    options(nostack, preserves_flags),
                );
            }
        });
    }
}

impl Board for Uno {
    #[inline(never)]
    fn send(&mut self, byte: u8) {
        self.wait_for(|_| {
            let free = UCSR0A.read() & UDRE0 != 0;
            if !free {
                UCSR0B.write(UART_ON | UDRIE0);
            }
            free.then(|| UDR0.write(byte))
        });
    }

    #[inline(never)]
    fn receive(&mut self) -> Received {
        self.wait_for(|shared| shared.inbox.pop())
    }

    fn pause(&mut self, millis: u16) {
        let start = self.wait_for(|shared| Some(shared.millis));
        self.wait_for(|shared| (shared.millis.wrapping_sub(start) > millis).then_some(()));
    }

    /// The low bits of A0, and the time, which differs for sessions that a `!` line starts.
    fn noise(&mut self) -> u8 {
        ADCSRA.write(ADEN | ADSC | ADC_CLOCK_BY_128);
        while ADCSRA.read() & ADSC != 0 {}
        let low = ADCL.read();
        // The ADC keeps this result until its high byte is read.
        ADCH.read();
        low ^ TCNT0.read() ^ self.wait_for(|shared| Some(shared.millis as u8))
    }
}
