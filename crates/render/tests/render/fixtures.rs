//! Pictures and puzzles from small lists.

use wordladder_core::{
    Puzzle, PuzzleMaker, PuzzleRequest, Rules, Solver, Word, WordList, Work, front_end::Picture,
};

pub const HIT_TO_COG: &str = "hit hot dot lot dog log cog";

pub fn words(text: &str) -> Vec<Word> {
    text.split(' ').map(|word| word.parse().unwrap()).collect()
}

pub fn list(text: &str) -> WordList {
    words(text).iter().collect()
}

pub fn picture_in(list: &WordList, from: &str, to: &str) -> Picture {
    let solver = Solver::new(list, &Rules::default());
    solver.shortest(&from.parse().unwrap(), &to.parse().unwrap()).unwrap().picture()
}

/// From the first of these words to the last.
pub fn picture(text: &str) -> Picture {
    let words = words(text);
    picture_in(&list(text), &words[0], &words[words.len() - 1])
}

/// From `hit` to `cog`, where `dot` is uncommon.
pub fn picture_with_an_uncommon_word() -> Picture {
    picture_in(&list(HIT_TO_COG).with_common_words(&list("hit hot lot dog log cog")), "hit", "cog")
}

/// From `00…` to `11…` through every binary word: 2^letters words, and letters! ladders.
pub fn cube(letters: usize) -> Picture {
    let words: Vec<String> = (0..1 << letters).map(|bits| format!("{bits:0letters$b}")).collect();
    picture(&words.join(" "))
}

/// From the first of these words to the last.
pub fn puzzle(text: &str) -> Puzzle {
    let (words, list) = (words(text), list(text));
    let pair = Puzzle::pair([words[0].clone(), words[words.len() - 1].clone()]);
    let solver = Solver::new(&list, &Rules::default());
    let mut puzzle = PuzzleMaker::new(&solver)
        .complete(&[pair], &PuzzleRequest::default(), Work::default())
        .unwrap()
        .with_advice()
        .0
        .remove(0);
    // It stands for a puzzle of the built-in list.
    puzzle.list = None;
    puzzle
}

/// A puzzle with exactly this answer.
#[cfg(feature = "pdf")]
pub fn with_ladder(ladder: &str) -> Puzzle {
    let mut puzzle = puzzle("cat cot");
    puzzle.ladder = words(ladder);
    puzzle
}

#[cfg(feature = "pdf")]
pub fn of_size(letters: usize, steps: usize) -> Puzzle {
    let word = |step: usize| "w".repeat(letters - 1) + ["a", "b"][step % 2];
    with_ladder(&(0..=steps).map(word).collect::<Vec<_>>().join(" "))
}
