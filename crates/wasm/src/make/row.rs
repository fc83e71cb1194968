//! A puzzle as the page holds it between making and saving, so that its text can be edited.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wordladder_core::{Puzzle, PuzzleKind, PuzzleTable, Word};

use crate::Failure;

/// Puzzles under one heading. Only a book has several.
#[derive(Debug, Serialize, Deserialize, Tsify)]
pub struct Part {
    pub name: String,
    pub rows: Vec<Row>,
}

#[derive(Debug, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Row {
    pub ladder: Vec<String>,
    pub is_chain: bool,
    pub count: String,
    pub difficulty: String,
    pub par_over_common: bool,
    pub coarse: bool,
    pub moves: String,
    pub language: String,
    pub age: Option<String>,
    /// Empty where there is none, as is a clue.
    pub caption: String,
    pub clues: Vec<String>,
}

impl From<&Puzzle> for Row {
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            ladder: puzzle.ladder.iter().map(Word::to_string).collect(),
            is_chain: puzzle.kind == PuzzleKind::Chain,
            count: puzzle.count.to_string(),
            difficulty: puzzle.difficulty.name().into(),
            par_over_common: puzzle.par_over_common,
            coarse: puzzle.coarse,
            moves: puzzle.rules.moves.to_string(),
            language: puzzle.rules.language.code().into(),
            age: puzzle.rules.age.map(|age| age.to_string()),
            caption: puzzle.caption.clone().unwrap_or_default(),
            clues: puzzle.clues.iter().map(|clue| clue.clone().unwrap_or_default()).collect(),
        }
    }
}

impl Row {
    fn puzzle(&self) -> Result<Puzzle, Failure> {
        let text = |text: &String| crate::given(text).map(str::to_owned);
        let ladder = self.ladder.iter().map(|word| word.parse()).collect::<Result<_, _>>()?;
        let count = self.count.parse().map_err(|_| Failure::refused("a count is a number"))?;
        let mut puzzle = Puzzle::default();
        (puzzle.ladder, puzzle.count, puzzle.difficulty) =
            (ladder, count, self.difficulty.parse()?);
        puzzle.kind = if self.is_chain { PuzzleKind::Chain } else { PuzzleKind::Shortest };
        (puzzle.par_over_common, puzzle.coarse) = (self.par_over_common, self.coarse);
        puzzle.rules.moves = self.moves.parse()?;
        puzzle.rules.language = self.language.parse()?;
        puzzle.rules.age = self.age.as_deref().map(str::parse).transpose()?;
        puzzle.caption = text(&self.caption);
        puzzle.clues = self.clues.iter().map(text).collect();
        Ok(puzzle)
    }
}

impl Part {
    pub fn puzzles(&self) -> Result<Vec<Puzzle>, Failure> {
        self.rows.iter().map(Row::puzzle).collect()
    }
}

/// All the puzzles of a sheet or a book.
#[derive(Debug, Deserialize, Tsify)]
pub struct Contents {
    pub parts: Vec<Part>,
}

/// The command line's CSV. Where it is not plain ASCII it gets a byte-order mark, without which
/// Excel garbles accents.
pub fn csv(contents: &Contents) -> Result<String, Failure> {
    let puzzles = contents.parts.iter().map(Part::puzzles).collect::<Result<Vec<_>, _>>()?.concat();
    let table = PuzzleTable::of(&puzzles);
    let text = table.header() + &puzzles.iter().map(|it| table.row(it)).collect::<String>();
    Ok(if text.is_ascii() { text } else { format!("\u{feff}{text}") })
}
