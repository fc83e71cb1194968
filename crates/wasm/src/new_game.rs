//! Draws a puzzle to play.

use std::ops::RangeInclusive;

use serde::Deserialize;
use tsify::Tsify;
use wordladder_core::{Error, Puzzle, PuzzleMaker, PuzzleRequest, Rules, Solver, Word, Work};

use crate::{Failure, ListSettings, Lists, play::Game};

/// Wider than the default, so that every length has easy puzzles and hard ones.
const STEPS: RangeInclusive<usize> = 3..=8;

#[derive(Debug, Deserialize, Tsify)]
pub struct GameRequest {
    pub length: usize,
    pub difficulty: String,
    pub seed: u32,
    pub linked: bool,
    /// Pairs that the player has had, or soon will. One is drawn only where there is no other.
    pub stale: Vec<(String, String)>,
}

pub fn new_game(lists: &mut Lists, asked: &GameRequest) -> Result<Game, Failure> {
    let lengths = asked.length..=asked.length;
    let mut any = PuzzleRequest::default().seed(asked.seed.into());
    (any.run.length, any.steps, any.run.linked) =
        (Some(lengths.clone()), Some(STEPS), asked.linked);
    let any = any.grades([asked.difficulty.parse()?]);
    let mut fresh = any.clone();
    let ends = |(from, to): &(String, String)| -> Option<[Word; 2]> {
        Some([from.parse().ok()?, to.parse().ok()?])
    };
    fresh.exclude = asked.stale.iter().filter_map(ends).map(Puzzle::pair).collect();

    let solver = Solver::new(lists.get(&ListSettings::default(), lengths)?, &Rules::default());
    for request in [fresh, any] {
        let puzzle = match PuzzleMaker::new(&solver).draw(&request, Work::default()) {
            Err(Error::TooFewPuzzles { .. }) => None,
            run => run?.next(),
        };
        if let Some(puzzle) = puzzle {
            let [from, to] = [puzzle.from(), puzzle.to()].map(Word::to_string);
            return Ok(Game { from, to, ..Game::default() });
        }
    }
    // The core's remedies name conditions that a player cannot change.
    let (difficulty, kind) = (&asked.difficulty, if asked.linked { "linked " } else { "" });
    Err(Failure::refused(format!(
        "there is no {difficulty} {kind}puzzle of that length: try another length or difficulty"
    )))
}
