//! Measuring: the fonts, lines of text, and blocks of marks whose sizes are known.

pub mod block;
pub mod font;
pub mod paragraph;
pub mod style;
