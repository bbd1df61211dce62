//! The chip from power-on to power-off, with a serial line and analog pins.

use std::collections::VecDeque;

use anyhow::{Result, bail};

use crate::chip::{Chip, Kind, Status};
use crate::{EEPROM_SIZE, Image, MILLISECOND, SECOND};

const RAM_END: u16 = 0x8ff;

/// What `analogRead` gives on every pin.
#[derive(Clone, Copy, Debug)]
pub enum Analog {
    /// From 0 to 1023.
    Steady(u16),
    Noisy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The UART began to send this byte.
    Sent(u8),
    /// An EEPROM write began. It takes 3.3 ms.
    Wrote { address: u16, value: u8 },
    /// The program is at an address given to [`Board::watch`].
    Reached,
    /// It has stopped with interrupts off, so only a reset will start it again.
    Halted,
}

pub struct Board {
    chip: Chip,
    status: Status,
    analog: Analog,
    wire: VecDeque<u8>,
    /// When the last byte put on the wire has wholly arrived.
    arrival: u64,
}

impl Board {
    pub fn power_on(image: &Image, eeprom: &[u8; EEPROM_SIZE], analog: Analog) -> Self {
        Self::start(Chip::new(&image.flash, eeprom, image.start), analog)
    }

    /// Starts `image` again, with what a bootloader has since written to the flash.
    pub fn reset(&mut self, image: &Image, eeprom: &[u8; EEPROM_SIZE]) {
        let chip = Chip::new(self.chip.flash(), eeprom, image.start);
        *self = Self::start(chip, self.analog);
    }

    fn start(mut chip: Chip, analog: Analog) -> Self {
        if let Analog::Steady(reading) = analog {
            chip.set_analog(reading);
        }
        Self {
            status: chip.run(0),
            chip,
            analog,
            wire: VecDeque::new(),
            arrival: 0,
        }
    }

    /// Queues bytes, which go down the wire at the baud rate that the program chose.
    pub fn type_in(&mut self, bytes: &[u8]) {
        self.wire.extend(bytes);
    }

    /// Keeps the wire idle for this many cycles more.
    pub fn delay_input(&mut self, cycles: u64) {
        self.arrival = self.arrival.max(self.now()) + cycles;
    }

    /// Runs to the next event, or gives `None` once the time is `until`.
    pub fn run(&mut self, until: u64) -> Result<Option<Event>> {
        while self.now() < until {
            if let Analog::Noisy = self.analog {
                self.chip.set_analog(fastrand::u16(..1024));
            }
            self.status = self
                .chip
                .run(until.min(self.now() + MILLISECOND).min(self.next_feed()));
            self.feed();
            let Status { address, value, .. } = self.status;
            return Ok(Some(match self.status.kind {
                Kind::TimeUp => continue,
                Kind::Sent => Event::Sent(value),
                Kind::Wrote => Event::Wrote { address, value },
                Kind::Reached => Event::Reached,
                Kind::Halted => Event::Halted,
                Kind::Crashed => bail!(
                    "the program crashed: it left the flash or the RAM, as a stray pointer \
                     or a stack overflow would make it"
                ),
            }));
        }
        Ok(None)
    }

    fn feed(&mut self) {
        if self.status.can_receive
            && self.arrival <= self.now()
            && let Some(byte) = self.wire.pop_front()
        {
            self.chip.receive(byte);
            self.arrival = self.now() + u64::from(self.status.cycles_per_byte);
        }
    }

    /// When to see whether the next byte can follow.
    fn next_feed(&self) -> u64 {
        if self.wire.is_empty() {
            u64::MAX
        } else {
            self.arrival.max(self.now()) + 100
        }
    }

    /// Cycles since power-on.
    pub fn now(&self) -> u64 {
        self.status.cycle
    }

    /// When the last byte sent so far reached, or will reach, the chip.
    pub fn last_arrival(&self) -> u64 {
        self.arrival
    }

    /// Bytes that are queued and not yet on the wire.
    pub fn backlog(&self) -> usize {
        self.wire.len()
    }

    pub fn baud(&self) -> u64 {
        10 * SECOND / u64::from(self.status.cycles_per_byte)
    }

    pub fn peak_stack(&self) -> usize {
        (RAM_END - self.status.lowest_sp).into()
    }

    pub fn watch(&mut self, address: u16) {
        self.chip.watch(address);
    }

    /// Of the next instruction.
    pub fn address(&self) -> u16 {
        self.chip.address()
    }

    /// At the start of a function of two 32-bit arguments, those arguments.
    pub fn arguments(&mut self) -> [&mut [u8; 4]; 2] {
        let [second, first] = self.chip.registers()[18..26].as_chunks_mut().0 else {
            unreachable!("eight registers are two arguments")
        };
        [first, second]
    }

    /// Skips to the next interrupt, which spares the host a loop that only waits.
    pub fn doze(&mut self) {
        self.chip.doze();
    }
}
