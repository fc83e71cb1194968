//! Makes a week of daily puzzles that grow harder.
//!
//!     cargo run --example schedule

use wordladder_core::{
    Difficulty::{Easy, Hard, Medium},
    Error, PuzzleMaker, PuzzleRequest, Rules, Solver, WordList, Work,
};

pub fn main() -> Result<(), Error> {
    let list = WordList::english(4..=4);
    let maker = PuzzleMaker::new(&Solver::new(&list, &Rules::default()));
    let week = PuzzleRequest::default()
        .number(7)
        .grades([Easy, Easy, Medium, Medium, Medium, Hard, Hard])
        .start_date("2027-01-04")
        .seed(7);

    // The puzzles come one at a time, and each can be serialized with serde.
    for puzzle in maker.draw(&week, Work::default())? {
        let date = puzzle.date.as_deref().unwrap_or_default();
        let (from, to, grade) = (puzzle.from(), puzzle.to(), puzzle.difficulty.name());
        println!("{date}: {from} to {to} in {} steps ({grade})", puzzle.steps());
    }
    Ok(())
}
