//! The page's HTML. The templates escape all that they are given, but for each other.

mod class;
mod page;
mod queue;
mod student;

pub use page::{View, overwritten_digest};
