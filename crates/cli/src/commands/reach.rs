use std::io::Write;

use anyhow::Result;
use serde::Serialize;
use wordladder_core::{Solver, Word};

use crate::{
    Exit,
    args::{self, ListArgs, TextOrJson},
    loader::Loader,
    messages::note,
    output::Out,
};

#[derive(clap::Args)]
#[command(mut_args = args::brief("max-steps format dictionary language words avoid common moves"))]
#[command(after_help = "Example:\n  wordladder reach cold --max-steps 1")]
pub struct Args {
    /// The word to start from; it need not be in the list
    word: Word,

    /// Go no farther; 1 gives the word's neighbours
    #[arg(long, value_name = "N")]
    max_steps: Option<usize>,

    #[arg(long, default_value = "text")]
    format: TextOrJson,

    #[command(flatten)]
    list: ListArgs,
}

#[derive(Serialize)]
struct Row {
    word: Word,
    steps: usize,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    coarse: bool,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Exit> {
    let (list, rules) = Loader::new(&args.list).load(Word::span([&args.word]))?;
    let reached = Solver::new(&list, &rules).reach(&args.word, args.max_steps);
    if reached.is_empty() && args.max_steps != Some(0) {
        note(format_args!("“{}” leads to no other word", args.word));
    }
    for (word, steps) in reached {
        match args.format {
            TextOrJson::Text => writeln!(out, "{}\t{steps}", list.shown(&word))?,
            TextOrJson::Json => out.json(&Row { coarse: list.is_coarse(&word), word, steps })?,
        }
    }
    Ok(Exit::Yes)
}
