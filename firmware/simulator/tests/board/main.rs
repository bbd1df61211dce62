//! The real image on the simulated chip, watched cycle by cycle.

mod lockstep;
mod port;
mod rig;
mod scores;
mod sessions;
mod uart;
