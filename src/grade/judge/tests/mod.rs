//! Each judge, on small records that are written out by hand.

mod basics;
mod handout;
mod limits;
mod rules;
mod sessions;
mod sketch;
