use std::io::Write;

use anyhow::Result;
use serde::Serialize;
use wordladder_core::{ALL_LENGTHS, Lengths, Sounds, Word, front_end::Setting};

use crate::{
    Exit,
    args::{self, AgeArgs, ListArgs, TextOrJson},
    loader::Loader,
    output::Out,
};

#[derive(clap::Args)]
#[command(mut_args = args::brief("length age sounds format language dictionary words common clean column"))]
#[command(after_help = "\
Examples:
  wordladder words --length 4 --common
  wordladder words --length 5 --clean > game.txt
  wordladder words --age 7 --common --sounds
  wordladder words --words spelling.csv")]
pub struct Args {
    /// Only words of this length, or range of lengths
    #[arg(long, value_name = "N", value_parser = args::lengths)]
    length: Option<Lengths>,

    /// Add each word's spellings and sounds, where they are known
    #[arg(long)]
    sounds: bool,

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
    #[serde(flatten)]
    sounds: Option<Sounds>,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Exit> {
    let mut loader = Loader::new(&args.list);
    (loader.reports, loader.recipe.age) = (true, args.age.years);
    // The report is of the whole file.
    let (list, rules) = loader.load(ALL_LENGTHS)?;
    let lexicon = list.lexicon().cloned().unwrap_or_default();
    if args.sounds {
        lexicon.require_sounds(Setting::Sounds)?;
    }
    for (word, common) in list.restricted(&rules).words(args.length.clone().unwrap_or(ALL_LENGTHS))
    {
        let sounds = args.sounds.then(|| lexicon.sounds(&word)).flatten();
        match (args.format, sounds) {
            (TextOrJson::Text, None) => writeln!(out, "{word}")?,
            (TextOrJson::Text, Some(its)) => {
                let mark = if its.breaks_rules { "\tbreaks the rules" } else { "" };
                writeln!(
                    out,
                    "{word}\t{}\t{}{mark}",
                    its.spellings.join("-"),
                    its.sounds.join(" ")
                )?;
            }
            (TextOrJson::Json, sounds) => {
                out.json(&Row { coarse: list.is_coarse(&word), word, common, sounds })?;
            }
        }
    }
    Ok(Exit::Yes)
}
