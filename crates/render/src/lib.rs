//! Pictures of word ladders as SVG and DOT. The `pdf` feature adds printable
//! worksheets, books and cards. The same input always gives the same bytes.
//!
//! ```
//! use wordladder_core::{Rules, Solver, Word, WordList};
//!
//! let words = ["hot", "dot", "dog", "lot", "log", "cog"].map(|word| word.parse::<Word>().unwrap());
//! let list: WordList = words.iter().collect();
//! let ladders = Solver::new(&list, &Rules::default()).shortest(&"hit".parse()?, &"cog".parse()?);
//! let svg = wordladder_render::svg(&ladders.unwrap().picture())?;
//! assert!(svg.contains("4 steps, 2 shortest ladders"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]
#![cfg_attr(doctest, doc = include_str!("../README.md"))]

mod error;
mod picture;
#[cfg(feature = "pdf")]
mod print;
mod wording;
#[cfg(feature = "workbooks")]
mod workbook;

pub use error::Error;
pub use picture::{dot, svg};
#[cfg(feature = "pdf")]
pub use print::{
    CardFiles, Layout, PageSize, PrintOptions, Section, preview_svg, print_pdf, print_svg,
};
#[cfg(feature = "workbooks")]
pub use workbook::workbook;

/// The notice of the embedded fonts, which must go with any program that has the `pdf` feature.
#[cfg(feature = "pdf")]
pub const FONT_LICENCE: &str = include_str!("../fonts/OFL.txt");
