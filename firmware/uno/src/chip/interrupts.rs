//! The interrupt handlers, what they share with the game, and sleeping until they have run.

use core::arch::asm;
use core::cell::UnsafeCell;

use guess_uno::Inbox;

use super::UART_ON;
use super::registers::{DOR0, FE0, UCSR0A, UCSR0B, UDR0};

pub struct Shared {
    pub inbox: Inbox,
    /// Milliseconds since the start, wrapping.
    pub millis: u16,
}

struct Guarded(UnsafeCell<Shared>);

// SAFETY: there is one core, and the contents are reached only with interrupts off.
unsafe impl Sync for Guarded {}

static SHARED: Guarded = Guarded(UnsafeCell::new(Shared {
    inbox: Inbox::EMPTY,
    millis: 0,
}));

/// Sleeps until `poll` gives a value. It is called with interrupts off, first
/// at once and then after each interrupt.
///
/// # Safety
/// Neither `poll` nor an interrupt handler may call this function.
pub unsafe fn wait_for<T>(mut poll: impl FnMut(&mut Shared) -> Option<T>) -> T {
    loop {
        // SAFETY: no handler runs between `cli` and `sei`, and the caller rules out
        // nesting, so the reference is unique. Each `asm!` is a compiler barrier.
        unsafe {
            asm!("cli");
            if let Some(value) = poll(&mut *SHARED.0.get()) {
                asm!("sei");
                return value;
            }
            // The instruction after `sei` runs before any handler, so no wake-up is missed.
            asm!("sei", "sleep");
        }
    }
}

/// TIMER0_COMPA, every millisecond.
#[unsafe(no_mangle)]
extern "avr-interrupt" fn __vector_14() {
    // SAFETY: interrupts are off in a handler, and `wait_for` holds no reference while they are on.
    let shared = unsafe { &mut *SHARED.0.get() };
    shared.millis = shared.millis.wrapping_add(1);
    shared.inbox.tick();
}

/// USART_RX.
#[unsafe(no_mangle)]
extern "avr-interrupt" fn __vector_18() {
    // SAFETY: as in the timer's handler.
    let inbox = unsafe { &mut (*SHARED.0.get()).inbox };
    // The flags describe the byte in UDR0, and go when that is read.
    let faults = UCSR0A.read() & (FE0 | DOR0);
    let byte = UDR0.read();
    match faults {
        0 => inbox.push(byte),
        _ => inbox.lose(),
    }
}

/// USART_UDRE, which only wakes the sender. Left on, it would fire without end.
#[unsafe(no_mangle)]
extern "avr-interrupt" fn __vector_19() {
    UCSR0B.write(UART_ON);
}
