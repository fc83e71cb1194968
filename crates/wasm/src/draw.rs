//! Draws a puzzle to play.

use std::ops::RangeInclusive;

use wordladder_core::{PuzzleRequest, Rules, Solver, Work};

use crate::{Failure, lists::Lists, play::Game, typed::whole};

/// Wider than the default, so that every length has easy puzzles and hard ones.
const STEPS: RangeInclusive<usize> = 3..=8;

pub fn draw(
    lists: &mut Lists,
    length: usize,
    difficulty: &str,
    seed: &str,
) -> Result<Game, Failure> {
    let mut request = PuzzleRequest::default();
    request.lengths = Some(length..=length);
    request.steps = Some(STEPS);
    request.difficulty = Some(difficulty.parse()?);
    request.seed = whole("--seed", seed, 0..=u64::MAX)?;

    let solver = Solver::new(lists.get(length..=length)?, &Rules::default());
    let puzzle = solver.generate(&request, Work::default()).ok().and_then(|mut run| run.next());
    // The core's remedies name conditions that a player cannot change.
    let puzzle = puzzle.ok_or_else(|| {
        Failure::refused(format!(
            "this list has no {difficulty} puzzle of that length: try another length or difficulty"
        ))
    })?;
    Ok(Game { from: puzzle.from().to_string(), to: puzzle.to().to_string(), played: Vec::new() })
}
