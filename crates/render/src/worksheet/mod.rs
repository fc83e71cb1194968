//! Printable worksheets. Pages are laid out as plain marks first, and only then written as PDF.

mod card;
mod font;
mod frame;
mod grid;
mod hints;
mod instructions;
mod key;
mod options;
mod page;
mod pdf;
mod wrap;

use wordladder_core::Puzzle;

pub use options::{Paper, Worksheet};

use crate::Error;
use card::Card;
use font::Fonts;
use frame::Frame;

const MAX_PUZZLES: usize = 1_000;

/// Makes a PDF of the puzzles as letter boxes, then an answer key on pages of its own.
///
/// Letters are printed as they are, in lower case: capitals would turn `ß` into two letters, and
/// depend on the language for `i`.
///
/// # Errors
///
/// There are no puzzles or more than 1,000; the font, which covers Latin, Greek and Cyrillic,
/// lacks a letter; or a ladder, a word or the title does not fit the page even when shrunk.
pub fn worksheet(puzzles: &[Puzzle], options: &Worksheet) -> Result<Vec<u8>, Error> {
    if !(1..=MAX_PUZZLES).contains(&puzzles.len()) {
        return Err(Error::PuzzleCount { found: puzzles.len(), limit: MAX_PUZZLES });
    }
    let fonts = Fonts::load()?;
    let cards = (1..).zip(puzzles).map(|(number, puzzle)| Card::new(number, puzzle, &fonts));
    let cards = cards.collect::<Result<Vec<_>, _>>()?;
    let title = frame::title(options.title.as_deref(), &fonts)?;

    let for_pupils = instructions::for_pupils(puzzles, options);
    let frame = Frame::for_puzzles(&fonts, options.paper, &title, &for_pupils)?;
    let mut pages = frame.around(grid::pages(&cards, frame.body, options.hints, &fonts)?);

    let for_teacher = instructions::for_teacher(puzzles, options);
    let frame = Frame::for_key(&fonts, options.paper, &title, &for_teacher)?;
    pages.extend(frame.around(key::pages(puzzles, frame.body, &fonts)));

    pdf::write(&pages, options.paper, &title, &fonts)
}
