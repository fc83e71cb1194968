use std::io::Write;

use anyhow::Result;
use serde::Serialize;
use wordladder_core::{ALL_LENGTHS, Lengths, Word};

use crate::{
    Exit,
    args::{self, AgeArgs, ListArgs, TextOrJson},
    loader::Loader,
    output::Out,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordladder words --length 4 --common
  wordladder words --length 5 --clean > game.txt
  wordladder words --words spelling.csv")]
pub struct Args {
    /// Only words of this length, or range of lengths
    #[arg(long, value_name = "N", value_parser = args::lengths)]
    length: Option<Lengths>,

    #[command(flatten)]
    age: AgeArgs,

    #[arg(long, default_value = "text")]
    format: TextOrJson,

    #[command(flatten)]
    list: ListArgs,
}

#[derive(Serialize)]
struct Row {
    word: Word,
    common: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    coarse: bool,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Exit> {
    let mut loader = Loader::new(&args.list);
    (loader.reports, loader.recipe.age) = (true, args.age.years);
    // The report is of the whole file.
    let (list, rules) = loader.load(ALL_LENGTHS)?;
    for (word, common) in list.restricted(&rules).words(args.length.clone().unwrap_or(ALL_LENGTHS))
    {
        match args.format {
            TextOrJson::Text => writeln!(out, "{word}")?,
            TextOrJson::Json => out.json(&Row { coarse: list.is_coarse(&word), word, common })?,
        }
    }
    Ok(Exit::Yes)
}
