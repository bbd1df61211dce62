//! Gradescope: the zip that a teacher uploads, and the results that it writes there.

mod bundle;
mod packages;
mod results;

pub use bundle::bundle;
pub use results::results;
