//! All the shortest ladders as one layered picture, after Sugiyama: a layer for each step, an
//! order within each layer that has few crossings, and then positions.

mod dot;
mod geometry;
mod graph;
mod order;
mod spread;
mod style;
mod svg;

pub use dot::dot;
#[cfg(feature = "pdf")]
pub use svg::escaped;
pub use svg::svg;
