//! Asks the built-in English list about two words.
//!
//!     cargo run --example solve

use std::error::Error;

use wordladder_core::{Question, Route, Rules, Solver, Word, WordList, Work};

pub fn main() -> Result<(), Box<dyn Error>> {
    let (cold, warm): (Word, Word) = ("cold".parse()?, "warm".parse()?);
    // Only the words of four letters are loaded.
    let list = WordList::english(4..=4);
    let solver = Solver::new(&list, &Rules::default().common(true));

    // "There is no ladder" is a `Reason`, which `?` passes on like any other error.
    let ladders = solver.shortest(&cold, &warm)?;
    println!("{} ladders of everyday words have {} steps", ladders.count(), ladders.steps());
    for ladder in ladders {
        println!("{}", line(&ladder));
    }

    // A search with conditions can also give up, so it has two layers of result.
    let question = Question::new(cold, warm).route(Route::default().via("wolf".parse()?));
    match solver.answer(&question, Work::default())? {
        Ok(ladder) => println!("by way of wolf: {}", line(&ladder)),
        Err(reason) => println!("{reason}"),
    }
    Ok(())
}

fn line(ladder: &[Word]) -> String {
    ladder.iter().map(Word::as_str).collect::<Vec<_>>().join(" → ")
}
