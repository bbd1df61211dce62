//! Marks and their evidence, for people and as JSON.

pub mod evidence;
mod json;
mod protections;
mod text;

pub use json::write_json;
pub use protections::tell_protections;
pub use text::*;
