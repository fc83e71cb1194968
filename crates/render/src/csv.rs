//! Puzzles as CSV, with the columns of their JSON rows.

use std::borrow::Cow;

use wordladder_core::{Puzzle, PuzzleKind, Word, wording::guarded};

/// A column's heading, and its cell for a puzzle that has something to say there.
type Column = (&'static str, fn(&Puzzle) -> Option<String>);

const COLUMNS: [Column; 16] = [
    ("kind", |p| (!has_par(p)).then(|| "chain".into())),
    ("from", |p| Some(p.ladder.first().map(Word::to_string).unwrap_or_default())),
    ("to", |p| Some(p.ladder.last().map(Word::to_string).unwrap_or_default())),
    ("steps", |p| Some(p.ladder.len().saturating_sub(1).to_string())),
    ("ladder", |p| Some(p.ladder.iter().map(Word::as_str).collect::<Vec<_>>().join(" "))),
    ("count", |p| has_par(p).then(|| p.count.to_string())),
    ("difficulty", |p| has_par(p).then(|| p.difficulty.name().into())),
    ("date", |p| p.date.clone()),
    ("par_over", |p| p.par_over_common.then(|| "common".into())),
    ("moves", |p| stated(&p.rules.moves).map(ToString::to_string)),
    ("language", |p| stated(&p.rules.language).map(|language| language.code().into())),
    ("dictionary", |p| stated(&p.rules.dictionary).map(ToString::to_string)),
    ("ignore_accents", |p| p.rules.ignore_accents.then(|| "true".into())),
    ("age", |p| p.rules.age.map(|age| age.to_string())),
    ("coarse", |p| p.coarse.then(|| "true".into())),
    ("caption", |p| p.caption.clone()),
];

fn has_par(puzzle: &Puzzle) -> bool {
    puzzle.kind == PuzzleKind::Shortest
}

fn stated<T: Default + PartialEq>(rule: &T) -> Option<&T> {
    (*rule != T::default()).then_some(rule)
}

/// The columns of a CSV file of puzzles.
///
/// A column appears only where some puzzle has something to say in it. The clues come last, as
/// `clue_1`, `clue_2` and so on. A cell that a spreadsheet would run as a formula gets a `'` in
/// front, which reading takes off again.
#[derive(Clone, Debug)]
pub struct PuzzleTable {
    columns: Vec<Column>,
    clues: usize,
}

impl PuzzleTable {
    /// The columns that these puzzles need.
    pub fn of(puzzles: &[Puzzle]) -> Self {
        let is_used = |(_, cell): &Column| puzzles.iter().any(|puzzle| cell(puzzle).is_some());
        let clues = puzzles.iter().map(|puzzle| puzzle.clues.len()).max().unwrap_or(0);
        Self { columns: COLUMNS.into_iter().filter(is_used).collect(), clues }
    }

    /// The columns of a run, judged by one of its puzzles. `coarse` is left out, since the others
    /// may differ in it.
    fn like(puzzle: &Puzzle) -> Self {
        let mut table = Self::of(std::slice::from_ref(puzzle));
        table.columns.retain(|&(heading, _)| heading != "coarse");
        table
    }

    /// The first line.
    pub fn header(&self) -> String {
        let headings = self.columns.iter().map(|(heading, _)| Some(heading.to_string()));
        line(headings.chain((1..=self.clues).map(|number| Some(format!("clue_{number}")))))
    }

    /// A puzzle's line, with spaces between the words of its ladder.
    pub fn row(&self, puzzle: &Puzzle) -> String {
        let clues = (0..self.clues).map(|index| puzzle.clues.get(index)?.clone());
        line(self.columns.iter().map(|(_, cell)| cell(puzzle)).chain(clues))
    }
}

fn line(cells: impl Iterator<Item = Option<String>>) -> String {
    let mut line = String::new();
    for cell in cells {
        line.push_str(&quoted(&guarded(cell.as_deref().unwrap_or_default())));
        line.push(',');
    }
    line.pop();
    line + "\n"
}

/// A semicolon or a tab is quoted too, since some spreadsheets would start a cell there.
fn quoted(text: &str) -> Cow<'_, str> {
    match text.contains([',', ';', '\t', '"', '\n', '\r']) {
        true => format!("\"{}\"", text.replace('"', "\"\"")).into(),
        false => text.into(),
    }
}

/// The header line for puzzles like `first`. Where they differ, as in their number of clues or
/// in having a coarse word, use a [`PuzzleTable`].
pub fn puzzle_csv_header(first: &Puzzle) -> String {
    PuzzleTable::like(first).header()
}

/// A puzzle's line under [`puzzle_csv_header`].
///
/// Under a header with a `date` column, give an undated puzzle an empty date to keep its cells in
/// their columns.
pub fn puzzle_csv_row(puzzle: &Puzzle) -> String {
    PuzzleTable::like(puzzle).row(puzzle)
}
