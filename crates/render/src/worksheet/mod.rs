//! Printable worksheets.

mod options;

use wordladder_core::Puzzle;

pub use options::{Paper, Worksheet};

use crate::Error;

/// Makes a PDF with a blank page of the chosen paper.
pub fn worksheet(_puzzles: &[Puzzle], options: &Worksheet) -> Result<Vec<u8>, Error> {
    let [width, height] = options.paper.size();
    let mut document = krilla::Document::new();
    let settings = krilla::page::PageSettings::from_wh(width, height).unwrap_or_default();
    document.start_page_with(settings).finish();
    document.finish().map_err(|error| Error::Pdf(format!("{error:?}")))
}
