//! Writes worksheets for the web page. It is a module of its own so that the PDF library and its
//! fonts are fetched only by those who print.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordladder_core::Puzzle;
use wordladder_render::Worksheet;
use wordladder_wasm::{Failure, with_parts};

/// What to print, and how.
#[derive(Deserialize, Tsify)]
pub struct PrintJob {
    puzzles: Vec<PrintedPuzzle>,
    /// Empty for the default.
    title: String,
    paper: String,
    hints: bool,
}

/// A puzzle that the engine made.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PrintedPuzzle {
    ladder: Vec<String>,
    count: String,
    difficulty: String,
    par_over_common: bool,
}

/// The worksheet, as the bytes of a PDF file.
#[wasm_bindgen]
pub fn worksheet(job: Ts<PrintJob>) -> Result<Vec<u8>, Failure> {
    with_parts(|| print(job.to_rust()?))
}

fn print(job: PrintJob) -> Result<Vec<u8>, Failure> {
    let fill = |printed: &PrintedPuzzle| -> Result<Puzzle, Failure> {
        let ladder = printed.ladder.iter().map(|word| word.parse()).collect::<Result<_, _>>()?;
        let count = printed.count.parse().map_err(|_| Failure::refused("a count is a number"))?;
        let mut puzzle = Puzzle::from_parts(ladder, count, printed.difficulty.parse()?);
        puzzle.par_over_common = printed.par_over_common;
        Ok(puzzle)
    };
    let puzzles: Vec<Puzzle> = job.puzzles.iter().map(fill).collect::<Result<_, _>>()?;

    let mut options = Worksheet::default();
    options.title = Some(job.title).filter(|title| !title.trim().is_empty());
    options.paper = job.paper.parse()?;
    options.hints = job.hints;
    Ok(wordladder_render::worksheet(&puzzles, &options)?)
}
