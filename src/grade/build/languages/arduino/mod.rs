//! Sketches for the Uno, which run on `guess-sim`. It keeps the ledger of their chance.

mod core;
mod sketch;

use super::recipe::Recipe;
use crate::grade::build::error::Lack;
use crate::grade::pattern::re;

pub const RECIPE: Recipe = Recipe {
    description: include_str!("language.ron"),
    files: &[
        ("arduino/draws.c", include_str!("draws.c")),
        ("arduino/delay.c", include_str!("delay.c")),
    ],
    packages: &[
        ("avr-g++", "gcc-avr avr-libc"),
        ("avr-gcc", "gcc-avr avr-libc"),
    ],
    build: |job| {
        std::fs::write(&job.files[0], sketch::as_cpp(&job.sources.files))?;
        core::link_with(job)?;
        job.compile()
    },
    lack: |complaint| {
        // Sketches name libraries in quotes as often as in angle brackets.
        let name = complaint.find(re!(r"fatal error: (.*): No such file"))?;
        let is_students = complaint.is_students(name, &["Arduino.h", "EEPROM.h"]);
        (!is_students).then(|| Lack::new(format!("the header {name}"), None))
    },
    needs_preload: false,
    ..Recipe::PLAIN
};
