//! The rules of the games, shared by the `guess` binary and the firmware.
//!
//! This library is not an interface for other programs and may change in any
//! release. The interface of `guess` is its command line and its files.

#![no_std]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]

#[cfg(test)]
extern crate std;

#[doc(hidden)]
pub mod game;
