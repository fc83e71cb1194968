//! Puzzles as CSV, with the columns of their JSON rows.

use std::borrow::Cow;

use wordladder_core::{Puzzle, Word};

/// The header line for puzzles like `first`: `from,to,steps,ladder,count,difficulty`, then `date`
/// and `par_over` where it has them.
pub fn puzzle_csv_header(first: &Puzzle) -> String {
    let date = if first.date.is_some() { ",date" } else { "" };
    let par_over = if first.par_over_common { ",par_over" } else { "" };
    format!("from,to,steps,ladder,count,difficulty{date}{par_over}\n")
}

/// A puzzle's line, with spaces between the words of its ladder.
///
/// Under a header with a `date` column, give an undated puzzle an empty date to keep its cells in
/// their columns.
pub fn puzzle_csv_row(puzzle: &Puzzle) -> String {
    // A word holds no ASCII punctuation, so it needs no quotes and cannot start a formula.
    let words: Vec<&str> = puzzle.ladder.iter().map(Word::as_str).collect();
    let mut row = format!(
        "{},{},{},{},{},{}",
        words.first().unwrap_or(&""),
        words.last().unwrap_or(&""),
        words.len().saturating_sub(1),
        words.join(" "),
        puzzle.count,
        puzzle.difficulty.name()
    );
    if let Some(date) = &puzzle.date {
        row.push(',');
        row.push_str(&cell(date));
    }
    if puzzle.par_over_common {
        row.push_str(",common");
    }
    row + "\n"
}

fn cell(text: &str) -> Cow<'_, str> {
    match text.contains([',', '"', '\n', '\r']) {
        true => format!("\"{}\"", text.replace('"', "\"\"")).into(),
        false => text.into(),
    }
}
