//! The whole of inference, on fake games in this process and on stored traces of real programs.

mod fake;
mod faults;
mod traces;
mod words;
