//! Puzzles as a table, with the columns of their JSON rows.

use std::borrow::Cow;

use super::{
    columns::{COLUMNS, Field},
    puzzle::Puzzle,
};
use crate::wording::guarded;

/// The columns of a CSV file or a workbook of puzzles.
///
/// A column appears only where some puzzle has something to say in it. Each clue has its own, as
/// `clue_1`, `clue_2` and so on, and the user's own columns come last.
#[derive(Clone, Debug)]
pub struct PuzzleTable {
    /// Each column's heading, and where its cells come from.
    columns: Vec<(String, Origin)>,
}

#[derive(Clone, Copy, Debug)]
enum Origin {
    Column(usize),
    Clue(usize),
    /// The user's column of this heading, after so many others of the same.
    Own(usize),
}

impl PuzzleTable {
    /// The columns that these puzzles need.
    pub fn of(puzzles: &[Puzzle]) -> Self {
        let mut columns = Vec::new();
        for (at, column) in COLUMNS.iter().enumerate() {
            match puzzles.iter().find_map(column.get) {
                None => {}
                Some(Field::Clues(_)) => {
                    let most = puzzles.iter().map(|puzzle| puzzle.clues.len()).max().unwrap_or(0);
                    columns
                        .extend((0..most).map(|at| (format!("clue_{}", at + 1), Origin::Clue(at))));
                }
                Some(_) => columns.push((column.name.into(), Origin::Column(at))),
            }
        }
        let mut known = hashbrown::HashSet::new();
        for own in puzzles.iter().map(|puzzle| &puzzle.extra) {
            for (at, (heading, _)) in own.iter().enumerate() {
                let earlier = own[..at].iter().filter(|(other, _)| other == heading).count();
                let is_new = known.insert((heading, earlier));
                columns.extend(is_new.then(|| (heading.clone(), Origin::Own(earlier))));
            }
        }
        Self { columns }
    }

    /// The first row.
    pub fn headings(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().map(|(heading, _)| heading.as_str())
    }

    /// A puzzle's value in each column, where it has one.
    pub fn cells<'p>(&self, puzzle: &'p Puzzle) -> impl Iterator<Item = Option<Field<'p>>> {
        self.columns.iter().map(|&(ref heading, origin)| match origin {
            Origin::Column(at) => (COLUMNS[at].get)(puzzle),
            Origin::Clue(at) => Some(Field::Text(puzzle.clues.get(at)?.as_deref()?.into())),
            Origin::Own(earlier) => {
                let mut own = puzzle.extra.iter().filter(|(other, _)| other == heading);
                Some(Field::Json(&own.nth(earlier)?.1))
            }
        })
    }

    /// The first line of CSV.
    pub fn header(&self) -> String {
        csv_line(self.headings().map(Cow::Borrowed))
    }

    /// A puzzle's line of CSV. A cell that a spreadsheet would run as a formula gets a `'` in
    /// front, which reading takes off again.
    pub fn row(&self, puzzle: &Puzzle) -> String {
        csv_line(self.cells(puzzle).map(|field| field.map(Field::into_cell).unwrap_or_default()))
    }
}

/// A semicolon or a tab is quoted too, since some spreadsheets would start a cell there.
fn csv_line<'a>(cells: impl Iterator<Item = Cow<'a, str>>) -> String {
    let mut line = String::with_capacity(128);
    for cell in cells {
        // Such a character would make the file binary to a reader.
        let is_binary = |c: char| c.is_control() && !c.is_ascii_whitespace();
        let cell =
            if cell.contains(is_binary) { cell.replace(is_binary, " ").into() } else { cell };
        match guarded(&cell) {
            cell if cell.contains([',', ';', '\t', '"', '\n', '\r']) => {
                line.extend(["\"", &cell.replace('"', "\"\""), "\","]);
            }
            cell => line.extend([&cell, ","]),
        }
    }
    line.pop();
    line + "\n"
}
