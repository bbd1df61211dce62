//! `guess review`, in a real browser and over bare HTTP.

mod browser;
mod files;
mod guards;
mod page;
mod phrases;
mod served;
