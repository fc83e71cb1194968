//! Reads back what the crate writes.

mod dot;
mod fixtures;
#[cfg(feature = "pdf")]
mod layouts;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "pdf")]
mod sheet;
mod svg;
