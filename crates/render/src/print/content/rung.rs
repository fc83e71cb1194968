//! One word of a ladder, as its boxes and the text beside them.

use wordladder_core::{Lexicon, Word};

use crate::{error::Error, print::measure::font::printable};

#[derive(Default)]
pub struct Rung {
    /// From left to right.
    pub cells: Vec<Cell>,
    /// Whether the puzzle shows the word.
    pub is_given: bool,
    /// Empty where there is none, as is the instruction.
    pub clue: String,
    /// What to do to the word above.
    pub instruction: String,
}

/// What goes in one box.
#[derive(Default)]
pub struct Cell {
    pub text: String,
    /// Whether it is new, or has moved, since the word above.
    pub is_new: bool,
    /// Whether the word below drops it.
    pub is_dropped: bool,
}

impl Rung {
    /// What stands for a word that is kept back.
    pub fn gap() -> Self {
        Self { cells: vec![Cell { text: "…".into(), ..Cell::default() }], ..Self::default() }
    }

    pub fn word(&self) -> String {
        self.cells.iter().map(|cell| cell.text.as_str()).collect()
    }
}

/// The rungs of a ladder with its ends given, and no text beside them.
pub fn rungs(ladder: &[Word], language: &Lexicon, capitals: bool) -> Result<Vec<Rung>, Error> {
    // Where the alphabet has a dotless i, as Turkish does, the other i keeps its dot.
    let keeps_dot = ladder.iter().any(|word| word.contains('ı'));
    let rung = |(row, word): (usize, &Word)| {
        printable(word)?;
        let is_noun = language.running_text(word) != word.as_str();
        let cells = word.letters().enumerate().map(|(at, letter)| {
            let text = match capitals || (is_noun && at == 0) {
                true if keeps_dot && letter == "i" => "İ".into(),
                true => capital(&printable(letter)?),
                false => printable(letter)?,
            };
            Ok(Cell { text, ..Cell::default() })
        });
        let is_given = row == 0 || row + 1 == ladder.len();
        Ok(Rung { cells: cells.collect::<Result<_, _>>()?, is_given, ..Rung::default() })
    };
    let mut rungs = ladder.iter().enumerate().map(rung).collect::<Result<Vec<_>, _>>()?;
    for (rung, hint) in rungs.iter_mut().zip(super::hints::hints(ladder)) {
        hint.changed.into_iter().for_each(|at| rung.cells[at].is_new = true);
        hint.dropped.into_iter().for_each(|at| rung.cells[at].is_dropped = true);
    }
    Ok(rungs)
}

/// A letter stays as it is if its capital would be two letters, or is not in the font.
fn capital(letter: &str) -> String {
    let capital = printable(&letter.replace('ß', "ẞ").to_uppercase()).ok();
    let is_one_letter =
        |capital: &String| capital.chars().filter(|c| c.is_alphabetic()).count() == 1;
    capital.filter(is_one_letter).unwrap_or_else(|| letter.into())
}

pub fn capitalized(text: &str) -> String {
    let (first, rest) = text.split_at(text.ceil_char_boundary(1));
    capital(first) + rest
}
