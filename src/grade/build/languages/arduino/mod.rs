//! Sketches for the Uno, which run on `guess-sim`. It keeps the ledger of their chance.

mod core;
mod sketch;

use super::c;
use super::recipe::Recipe;

pub const RECIPE: Recipe = Recipe {
    description: include_str!("language.ron"),
    files: &[("arduino/draws.c", include_str!("draws.c"))],
    packages: &[
        ("avr-g++", "gcc-avr avr-libc"),
        ("avr-gcc", "gcc-avr avr-libc"),
    ],
    build: |job| {
        std::fs::write(&job.files[0], sketch::as_cpp(&job.sources.files))?;
        core::link_with(job)?;
        job.compile()
    },
    lack: c::lack::of_header,
    needs_preload: false,
    ..Recipe::PLAIN
};
