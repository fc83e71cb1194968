//! What a caller can choose about a worksheet.

use std::str::FromStr;

use wordladder_core::Moves;

use crate::Error;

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
    /// The moves that the puzzles were made with, for the line that gives the rule.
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

impl Paper {
    /// Width and height, in points.
    pub(super) fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.276, 841.89],
            Self::Letter => [612.0, 792.0],
        }
    }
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
