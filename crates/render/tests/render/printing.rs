//! Short ways to print.

use wordladder_core::Puzzle;
use wordladder_render::{PrintOptions, Section, print_pdf};

use crate::pdf::{Page, read};

pub fn options(layout: &str, change: impl FnOnce(&mut PrintOptions)) -> PrintOptions {
    let mut options = PrintOptions::default();
    options.layout = layout.parse().unwrap();
    change(&mut options);
    options
}

pub fn plain(layout: &str) -> PrintOptions {
    options(layout, |_| ())
}

pub fn section(puzzles: &[Puzzle]) -> [Section; 1] {
    [Section::new("", puzzles.to_vec())]
}

pub fn pages(puzzles: &[Puzzle], options: &PrintOptions) -> Vec<Page> {
    read(&print_pdf(&section(puzzles), options).unwrap())
}

pub fn refusal(puzzles: &[Puzzle], options: &PrintOptions) -> String {
    print_pdf(&section(puzzles), options).unwrap_err().to_string()
}

pub fn clued(mut puzzle: Puzzle, clue: &str) -> Puzzle {
    puzzle.clues = (1..=puzzle.ladder.len()).map(|at| Some(format!("{clue} {at}"))).collect();
    puzzle.caption = Some("Make a HIT of the COG".into());
    puzzle
}
