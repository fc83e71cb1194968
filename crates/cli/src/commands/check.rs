use std::io::Write;

use anyhow::{Result, bail};
use serde::Serialize;
use wordladder_core::{Fault, Judge, Solver, Valid, Word, split_ladder};

use crate::{
    Exit,
    args::{ListArgs, TextOrJson},
    loader::Loader,
    output::{Out, size},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordladder check cold cord card ward warm
  wordladder check 'cold -> cord -> word -> worm -> warm' --from cold --to warm")]
pub struct Args {
    /// The words, one to an argument or split by commas, spaces or arrows
    #[arg(required = true, value_name = "WORD")]
    ladder: Vec<String>,

    /// The word that it must start from
    #[arg(long, value_name = "WORD")]
    from: Option<Word>,

    /// The word that it must end at
    #[arg(long, value_name = "WORD")]
    to: Option<Word>,

    #[arg(long, default_value = "text")]
    format: TextOrJson,

    #[command(flatten)]
    list: ListArgs,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Row<'a> {
    Valid { valid: bool, steps: usize, par: usize },
    Invalid { valid: bool, fault: &'static str, at: usize, word: &'a str },
}

pub fn run(args: &Args, out: &mut Out) -> Result<Exit> {
    let pieces = args.ladder.iter().flat_map(|text| split_ladder(text));
    let ladder: Vec<Word> = pieces.map(str::parse).collect::<Result<_, _>>()?;
    if ladder.is_empty() {
        bail!("the ladder has no words: give them as in `wordladder check cold cord card`");
    }
    let (list, rules) = Loader::new(&args.list).load(Word::span(&ladder))?;
    let verdict = Judge::new(&Solver::new(&list, &rules)).check(
        &ladder,
        args.from.as_ref(),
        args.to.as_ref(),
    );
    match (&verdict, args.format) {
        (&Ok(Valid { steps, par, .. }), TextOrJson::Json) => {
            out.json(&Row::Valid { valid: true, steps, par })?
        }
        (Err(Fault { kind, at, word, .. }), TextOrJson::Json) => {
            out.json(&Row::Invalid { valid: false, fault: kind.name(), at: *at, word })?;
        }
        (&Ok(Valid { steps, par, .. }), TextOrJson::Text) => match steps - par {
            0 => writeln!(out, "Valid: {}. That is par: no ladder is shorter.", size(steps))?,
            over => writeln!(out, "Valid: {}. That is {over} over the par of {par}.", size(steps))?,
        },
        (Err(fault), TextOrJson::Text) => {
            writeln!(out, "Invalid at word {}: {}", fault.at + 1, fault.message)?
        }
    }
    Ok(if verdict.is_ok() { Exit::Yes } else { Exit::No })
}
