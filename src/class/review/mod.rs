//! The review page: a marks folder, served on loopback.
//!
//! A save rewrites `decisions.csv` and looks at no other student. The reports follow in the
//! background. The folder is locked only while it is written, so other commands can take turns.

mod bulk;
mod changes;
mod disk;
mod http;
mod lists;
mod opener;
mod params;
mod phrases;
mod reports;
mod routes;
mod server;
mod session;
mod state;
mod views;

pub use server::Server;
