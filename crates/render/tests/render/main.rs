//! Reads back what the crate writes.

mod csv;
mod dot;
mod fixtures;
mod svg;
#[cfg(feature = "pdf")]
mod worksheet;
