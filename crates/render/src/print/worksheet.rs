//! The short way to print a worksheet.

use std::str::FromStr;

use wordladder_core::{Moves, Puzzle};

use super::{PageSize, PrintOptions, Section, print_pdf};
use crate::Error;

/// Makes a PDF of the puzzles as letter boxes, then an answer key on pages of its own.
/// [`print_pdf`] has more layouts and options.
///
/// # Errors
///
/// As for [`print_pdf`], but never wrapped in [`Error::InPuzzle`].
pub fn worksheet(puzzles: &[Puzzle], options: &Worksheet) -> Result<Vec<u8>, Error> {
    let mut puzzles = puzzles.to_vec();
    if options.moves != Moves::default() {
        puzzles.iter_mut().for_each(|puzzle| puzzle.rules.moves = options.moves);
    }
    let paper = Some(match options.paper {
        Paper::A4 => PageSize::A4,
        Paper::Letter => PageSize::Letter,
    });
    let (title, hints) = (options.title.clone(), options.hints);
    let options = PrintOptions { paper, title, hints, ..PrintOptions::default() };
    print_pdf(&[Section::new("", puzzles)], &options).map_err(|error| match error {
        Error::InPuzzle { cause, .. } => *cause,
        other => other,
    })
}

/// How a worksheet looks. The default is A4, headed "Word ladders", with no hints.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Worksheet {
    /// The heading of every page.
    pub title: Option<String>,
    /// The size of the pages.
    pub paper: Paper,
    /// Whether to shade the letter that changes on each rung.
    pub hints: bool,
    /// The moves to print as the rule. Left at its default, each puzzle has its own.
    pub moves: Moves,
}

/// A size of paper. It parses from `a4` or `letter`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8.5 × 11 inches.
    Letter,
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name.to_ascii_lowercase().as_str() {
            "a4" => Ok(Self::A4),
            "letter" => Ok(Self::Letter),
            _ => Err(Error::UnknownPaper(name.into())),
        }
    }
}
