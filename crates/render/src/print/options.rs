//! What a caller can choose about printed pages.

use std::{num::NonZeroU32, str::FromStr};

use serde::{Deserialize, Serialize};
use wordladder_core::{
    Note, Puzzle,
    front_end::{Action, Remedy, Setting},
    wording::quote,
};

use super::{measure::font::printable, refusal::refusal};
use crate::error::Error;

const MAX_PUZZLES: usize = 1_000;
const MAX_AUTHOR_CHARACTERS: usize = 100;

/// Puzzles that belong together: a chapter of a book, or a run of worksheets.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Section {
    /// Its heading, which is printed where there are several sections.
    pub name: String,
    /// Its puzzles. Their numbers run on from the section before.
    pub puzzles: Vec<Puzzle>,
}

impl Section {
    /// The names `easy`, `medium` and `hard` are printed in the language of the puzzles.
    pub fn new(name: impl Into<String>, puzzles: Vec<Puzzle>) -> Self {
        Self { name: name.into(), puzzles }
    }
}

/// How puzzles are printed. The default is a worksheet on A4, with no hints. It deserializes from
/// the names of its fields, and every front end fills it with [`wordladder_core::settings::fill`].
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PrintOptions {
    /// What to make.
    pub layout: Layout,
    /// By default a sheet is A4, a book is 6 by 9 inches (8 by 10 in large print), and
    /// a card's page is just its own size.
    pub paper: Option<PageSize>,
    /// How many puzzles go on a page. By default, as many as leave room to write.
    pub per_page: Option<usize>,
    /// The title, in place of "Word ladders".
    pub title: Option<String>,
    /// Who made the puzzles. A book names them on its title page and its imprint page.
    pub author: Option<String>,
    /// The number that the first puzzle is printed with, in place of 1.
    pub first_number: Option<NonZeroU32>,
    /// Whether no type is under 16 points.
    pub large_print: bool,
    /// Whether each puzzle's clues are printed out of order.
    pub mixed_clues: bool,
    /// Whether each rung says what to do, and shades the letter that changes.
    pub hints: bool,
    /// Whether the words of the ladders are in capitals.
    pub capitals: bool,
    /// The one card to print, counting from 1.
    pub puzzle: Option<usize>,
    /// Whether an answer may hold a coarse word. It is for ladders that the user wrote.
    #[serde(skip)]
    pub allow_coarse: bool,
}

impl PrintOptions {
    /// Finds what is wrong with printing this many puzzles, whichever they are.
    ///
    /// # Errors
    ///
    /// There are none, more than 1,000 would be printed, or the card to pick is not among them.
    pub fn check_count(&self, found: usize) -> Result<(), Error> {
        match self.puzzle {
            None if (1..=MAX_PUZZLES).contains(&found) => Ok(()),
            Some(number) if (1..=found).contains(&number) => Ok(()),
            Some(number) if found > 0 => {
                let range = format!("with a number from 1 to {found}");
                let remedy = Remedy::new(Action::Use, Setting::Puzzle).detail(range);
                Err(refusal(format!("there is no puzzle {number}"), remedy))
            }
            _ => Err(Error::PuzzleCount { found, limit: MAX_PUZZLES }),
        }
    }

    /// Empty where the default is wanted.
    pub(super) fn printed_title(&self) -> Result<String, Error> {
        printable(self.title.as_deref().unwrap_or_default())
    }

    /// Empty where there is none.
    pub(super) fn printed_author(&self) -> Result<String, Error> {
        let author = printable(self.author.as_deref().unwrap_or_default())?;
        if author.chars().count() > MAX_AUTHOR_CHARACTERS {
            let cause = format!("the author's name is over {MAX_AUTHOR_CHARACTERS} characters");
            return Err(Error::Refused(Note::new(cause + ": shorten it")));
        }
        Ok(author)
    }
}

/// A kind of printed matter. It parses from `sheet`, `script`, `book` or `card`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "String", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Layout {
    /// Worksheets for a class, and a key for the teacher.
    #[default]
    Sheet,
    /// What a teacher reads aloud: the tiles, each word, what changes, and the answer.
    Script,
    /// A title page, the rules, the sections, and the answers at the back.
    Book,
    /// One puzzle a page, as wide as a newspaper's column, with the answer to the one before.
    Card,
}

impl TryFrom<String> for Layout {
    type Error = Error;

    fn try_from(name: String) -> Result<Self, Error> {
        name.parse()
    }
}

impl FromStr for Layout {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name.to_ascii_lowercase().as_str() {
            "sheet" => Ok(Self::Sheet),
            "script" => Ok(Self::Script),
            "book" => Ok(Self::Book),
            "card" => Ok(Self::Card),
            _ => Err(unknown(name, "a layout: use sheet, script, book or card")),
        }
    }
}

/// The size of a page. It parses from `a4`, `letter`, `6x9`, `8x10` or `a5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "String", rename_all = "lowercase")]
#[non_exhaustive]
pub enum PageSize {
    /// 210 × 297 mm.
    A4,
    /// 8.5 × 11 inches.
    Letter,
    /// 6 × 9 inches, the usual paperback of print-on-demand services.
    #[serde(rename = "6x9")]
    SixByNine,
    /// 8 × 10 inches, the usual size of a puzzle book in large print.
    #[serde(rename = "8x10")]
    EightByTen,
    /// 148 × 210 mm.
    A5,
}

impl PageSize {
    /// Width and height, in points.
    pub(super) fn points(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.276, 841.89],
            Self::Letter => [612.0, 792.0],
            Self::SixByNine => [432.0, 648.0],
            Self::EightByTen => [576.0, 720.0],
            Self::A5 => [419.528, 595.276],
        }
    }

    pub(super) fn is_small(self) -> bool {
        matches!(self, Self::SixByNine | Self::A5)
    }
}

impl TryFrom<String> for PageSize {
    type Error = Error;

    fn try_from(name: String) -> Result<Self, Error> {
        name.parse()
    }
}

impl FromStr for PageSize {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name.to_ascii_lowercase().as_str() {
            "a4" => Ok(Self::A4),
            "letter" => Ok(Self::Letter),
            "6x9" | "6×9" => Ok(Self::SixByNine),
            "8x10" | "8×10" => Ok(Self::EightByTen),
            "a5" => Ok(Self::A5),
            _ => Err(unknown(name, "a paper size: use a4, letter, 6x9, 8x10 or a5")),
        }
    }
}

fn unknown(name: &str, what: &str) -> Error {
    Error::Refused(Note::new(format!("{} is not {what}", quote(name))))
}
