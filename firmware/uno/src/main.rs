//! The number-guessing games on an Arduino Uno.

#![no_std]
#![no_main]
#![feature(abi_avr_interrupt, asm_experimental_arch)]

mod chip;

use guess_cli::text;
use guess_uno::Board;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    guess_uno::run(chip::Uno::start())
}

/// The panic's own message is left unread, which keeps `core::fmt` out of the image.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    let mut uno = chip::Uno::start();
    let message = text!("\r\nerror: the firmware has a bug; reset the board\r\n");
    message.bytes().for_each(|byte| uno.send(byte));
    loop {
        uno.receive();
    }
}
