//! Reads back what the crate writes.

#[cfg(feature = "pdf")]
mod book;
#[cfg(feature = "pdf")]
mod card;
mod dot;
mod fixtures;
#[cfg(feature = "pdf")]
mod layouts;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "pdf")]
mod phonics;
#[cfg(feature = "pdf")]
mod printing;
#[cfg(feature = "pdf")]
mod sheet;
mod svg;
