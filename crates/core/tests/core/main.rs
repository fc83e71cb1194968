//! Every fast path, held against plain references on seeded random lists.

mod advice;
mod analysis;
mod chains;
mod coarse;
mod drawing;
mod examples;
mod fast_paths;
mod lessons;
mod list_forms;
mod lists;
mod puzzle_files;
mod puzzles;
mod reference;
mod remedies;
mod requests;
mod rungs;
mod search;
mod sounds;
mod trace;
mod word_data;

use proptest::test_runner::{Config, RngSeed};
use wordladder_core::{ListOptions, Source, Word, WordList};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(127), failure_persistence: None, ..Config::default() }
}

fn word(text: &str) -> Word {
    text.parse().unwrap()
}

fn texts(ladder: &[Word]) -> Vec<String> {
    ladder.iter().map(Word::to_string).collect()
}

fn read(text: &str) -> WordList {
    WordList::read(Source::new(text.as_bytes()), &ListOptions::default()).unwrap().0
}
