//! The engine alone: what a first visit fetches.

pub use wordladder_wasm::Engine;
