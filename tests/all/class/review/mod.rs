//! `guess review`, in a real browser and over bare HTTP.

mod browser;
mod files;
mod guards;
mod mishaps;
mod page;
mod phrases;
pub mod served;
mod typing;
