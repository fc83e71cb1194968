//! Judges players' ladders by a game's own word list.
//!
//!     cargo run --example referee

use wordladder_core::{Error, Judge, ListOptions, Rules, Solver, Source, Word, WordList};

/// A `Source` takes any reader, so this could as well be a `File`.
const WORDS: &str = "word,count\nhot,900\ndot,300\ndog,800\nlot,700\nlog,200\ncog,20\n";

const ANSWERS: [&str; 3] =
    ["hit, hot, dot, dog, cog", "HIT -> HOT -> DOT -> LOT -> LOG -> COG", "hit hot hog cog"];

pub fn main() -> Result<(), Error> {
    let (list, _report) = WordList::read(Source::new(WORDS.as_bytes()), &ListOptions::default())?;
    let solver = Solver::new(&list, &Rules::default());
    let judge = Judge::new(&solver);

    let (from, to): (Word, Word) = ("hit".parse()?, "cog".parse()?);
    for answer in ANSWERS {
        match judge.score(&from, &to, answer).verdict {
            Ok(valid) => println!("{} steps, where par is {}", valid.steps, valid.par),
            Err(fault) => println!("{}: {}", fault.kind.name(), fault.word),
        }
    }
    Ok(())
}
