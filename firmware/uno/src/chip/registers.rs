//! The registers and bits that the firmware uses, as the ATmega328P's datasheet
//! names them. `avr-device` has them too, at the price of a hundred build crates.

/// A register, by its address in data space.
#[derive(Clone, Copy)]
pub struct Register(u8);

impl Register {
    #[inline(always)]
    pub fn read(self) -> u8 {
        // SAFETY: every `Register` is one of the constants below, which are mapped
        // I/O that no Rust object overlaps.
        unsafe { self.pointer().read_volatile() }
    }

    #[inline(always)]
    pub fn write(self, value: u8) {
        // SAFETY: as for `read`. None of these registers can move the stack or write to RAM.
        unsafe { self.pointer().write_volatile(value) }
    }

    /// The address for `sbi`, `in` and `out`.
    pub const fn io_address(self) -> u8 {
        self.0 - 0x20
    }

    #[inline(always)]
    fn pointer(self) -> *mut u8 {
        core::ptr::with_exposed_provenance_mut(self.0.into())
    }
}

pub const EECR: Register = Register(0x3f);
pub const EERE: u8 = 1 << 0;
pub const EEPE: u8 = 1 << 1;
pub const EEMPE: u8 = 1 << 2;
pub const EEDR: Register = Register(0x40);
pub const EEARL: Register = Register(0x41);
pub const EEARH: Register = Register(0x42);

pub const TCCR0A: Register = Register(0x44);
pub const WGM01: u8 = 1 << 1;
pub const TCCR0B: Register = Register(0x45);
pub const CLOCK_BY_64: u8 = 0b011;
pub const TCNT0: Register = Register(0x46);
pub const OCR0A: Register = Register(0x47);
pub const TIMSK0: Register = Register(0x6e);
pub const OCIE0A: u8 = 1 << 1;

pub const SMCR: Register = Register(0x53);
pub const SE: u8 = 1 << 0;

pub const ADCL: Register = Register(0x78);
pub const ADCH: Register = Register(0x79);
pub const ADCSRA: Register = Register(0x7a);
pub const ADEN: u8 = 1 << 7;
pub const ADSC: u8 = 1 << 6;
pub const ADC_CLOCK_BY_128: u8 = 0b111;
pub const ADMUX: Register = Register(0x7c);
pub const REFS0: u8 = 1 << 6;

pub const UCSR0A: Register = Register(0xc0);
pub const UDRE0: u8 = 1 << 5;
pub const FE0: u8 = 1 << 4;
pub const DOR0: u8 = 1 << 3;
pub const UCSR0B: Register = Register(0xc1);
pub const RXCIE0: u8 = 1 << 7;
pub const UDRIE0: u8 = 1 << 5;
pub const RXEN0: u8 = 1 << 4;
pub const TXEN0: u8 = 1 << 3;
pub const UCSR0C: Register = Register(0xc2);
pub const EIGHT_DATA_BITS: u8 = 0b110;
pub const UBRR0L: Register = Register(0xc4);
pub const UBRR0H: Register = Register(0xc5);
pub const UDR0: Register = Register(0xc6);
