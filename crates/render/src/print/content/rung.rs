//! One word of a ladder, as its boxes and the text beside them.

use wordladder_core::{Lexicon, Word};

use crate::{error::Error, print::measure::font::printable};

/// Stands between the two parts of a split spelling, as in `a_e`.
const SPLIT: char = '_';

#[derive(Default)]
pub struct Rung {
    /// From left to right: a letter each, or the spelling of a sound each.
    pub tiles: Vec<Tile>,
    /// Whether the puzzle shows the word.
    pub is_given: bool,
    /// Empty where there is none, as are the other texts.
    pub clue: String,
    /// What to do to the word above.
    pub instruction: String,
    /// What gives way to what since the word above, as in `ch → sh`.
    pub change: String,
}

/// What one box stands for.
#[derive(Default)]
pub struct Tile {
    pub text: String,
    /// The second part of a split spelling, which is written after the next box.
    pub tail: String,
    /// Whether it is new, or has moved, since the word above.
    pub is_new: bool,
    /// Whether the word below drops it.
    pub is_dropped: bool,
}

impl Tile {
    /// As teachers write it.
    pub fn name(&self) -> String {
        if self.tail.is_empty() {
            self.text.clone()
        } else {
            format!("{}{SPLIT}{}", self.text, self.tail)
        }
    }
}

/// Some letters of a word.
pub struct Piece<'a> {
    pub text: &'a str,
    /// The place of the tile that they belong to.
    pub tile: usize,
    pub is_tail: bool,
}

impl Rung {
    /// What stands for a word that is kept back.
    pub fn gap() -> Self {
        Self { tiles: vec![Tile { text: "…".into(), ..Tile::default() }], ..Self::default() }
    }

    /// In the order of writing.
    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        let pieces =
            (0..=self.tiles.len()).flat_map(|at| [(at, false), (at.wrapping_sub(1), true)]);
        pieces.filter_map(|(tile, is_tail)| {
            let Tile { text, tail, .. } = self.tiles.get(tile)?;
            let text = if is_tail { tail } else { text };
            (!text.is_empty()).then_some(Piece { text, tile, is_tail })
        })
    }

    pub fn word(&self) -> String {
        self.pieces().map(|piece| piece.text).collect()
    }

    pub fn has_split(&self) -> bool {
        self.tiles.iter().any(|tile| !tile.tail.is_empty())
    }
}

/// A ladder's words, each cut into what its boxes hold.
pub struct Cuts<'a> {
    pub words: Vec<Vec<&'a str>>,
    pub are_sounds: bool,
}

impl<'a> Cuts<'a> {
    pub fn by_letter(ladder: &'a [Word]) -> Self {
        Self {
            words: ladder.iter().map(|word| word.letters().collect()).collect(),
            are_sounds: false,
        }
    }

    /// By letter, if the sounds of any word are not known.
    pub fn by_sound(ladder: &'a [Word], language: &Lexicon) -> Self {
        let words = ladder.iter().map(|word| Some(language.sounds(word)?.spellings));
        let words = words.collect::<Option<_>>();
        words.map_or_else(|| Self::by_letter(ladder), |words| Self { words, are_sounds: true })
    }
}

/// The rungs of a ladder with its ends given, and nothing marked or written beside them.
pub fn rungs(
    ladder: &[Word],
    cuts: &Cuts,
    language: &Lexicon,
    capitals: bool,
) -> Result<Vec<Rung>, Error> {
    // Where the alphabet has a dotless i, as Turkish does, the other i keeps its dot.
    let keeps_dot = ladder.iter().any(|word| word.contains('ı'));
    let shown = |text: &str, is_capital| {
        Ok(match is_capital {
            true if keeps_dot && text == "i" => "İ".into(),
            true if cuts.are_sounds => text.to_uppercase(),
            true => capital(&printable(text)?),
            false => printable(text)?,
        })
    };
    let rung = |(row, word): (usize, &Word)| {
        printable(word)?;
        let is_noun = language.running_text(word) != word.as_str();
        let tiles = cuts.words[row].iter().enumerate().map(|(at, &cut)| {
            let (text, tail) =
                cut.split_once(SPLIT).filter(|_| cuts.are_sounds).unwrap_or((cut, ""));
            let (text, tail) =
                (shown(text, capitals || (is_noun && at == 0))?, shown(tail, capitals)?);
            Ok(Tile { text, tail, ..Tile::default() })
        });
        let is_given = row == 0 || row + 1 == ladder.len();
        Ok(Rung { tiles: tiles.collect::<Result<_, Error>>()?, is_given, ..Rung::default() })
    };
    ladder.iter().enumerate().map(rung).collect()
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
