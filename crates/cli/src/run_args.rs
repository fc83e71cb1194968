//! The flags that `generate` and `chain` share, and how their flags become a request.

use std::{
    hash::{BuildHasher, RandomState},
    path::PathBuf,
};

use anyhow::Result;
use clap::Args;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use wordladder_core::{Age, Lengths, RunSettings, Word, settings};

use crate::{args, loader::Loader, messages::note};

// Each field has the name of its setting. Those that are skipped name a file, or shape the list.
#[derive(Args, Serialize)]
pub struct RunArgs {
    /// How many to make
    ///
    /// The default is 1, or as many as the other flags need, such as one for each word of --ends.
    #[arg(long, value_name = "N", value_parser = args::positive)]
    number: Option<usize>,

    /// The ends belong together, and a caption names them
    #[arg(long)]
    linked: bool,

    /// Give each word a clue
    #[arg(long)]
    clues: bool,

    /// plain, or witty for adults. It turns clues on
    #[arg(long, value_name = "STYLE", hide_possible_values = true, value_parser = ["plain", "witty"])]
    clue_style: Option<String>,

    /// Your own clues, a table of word and clue. They come before the built-in ones
    #[arg(long, value_name = "FILE")]
    #[serde(skip)]
    clue_file: Option<PathBuf>,

    /// Only words that a child of 7, 9 or 12 reads
    #[arg(long, value_name = "YEARS", hide_possible_values = true, value_parser = args::age())]
    #[serde(skip)]
    age: Option<Age>,

    /// The letters in each end, such as 5 or 3-5
    ///
    /// The default is 4, or any where the ends are named, linked or of a theme.
    #[arg(long, value_name = "N", value_parser = args::lengths)]
    length: Option<Lengths>,

    /// Fix the first word
    #[arg(long, value_name = "WORD")]
    from: Option<Word>,

    /// Fix the last word
    #[arg(long, value_name = "WORD")]
    to: Option<Word>,

    /// The same seed gives the same output
    ///
    /// The default is a new one, which is reported.
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// The value of each flag, under its name.
pub fn by_name(flags: &impl Serialize) -> Map<String, Value> {
    let Ok(Value::Object(values)) = serde_json::to_value(flags) else { unreachable!() };
    values
}

/// The request that has each of these flags as its setting of the same name.
pub fn request<T: DeserializeOwned>(flags: &impl Serialize) -> Result<T> {
    settings::fill(by_name(flags))
        .map_err(|bad| anyhow::anyhow!("--{}: {}", bad.name.replace('_', "-"), bad.cause))
}

impl RunArgs {
    /// Adds what no name can carry: the age, the clues of a file, and a seed where none was given.
    pub fn apply(&self, run: &mut RunSettings, loader: &mut Loader) -> Result<()> {
        loader.recipe.age = self.age;
        run.clue_file = self.clue_file.as_ref().map(|path| loader.read_clues(path)).transpose()?;
        // It is short enough to type again.
        run.seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
        Ok(())
    }

    pub fn report_seed(&self, run: &RunSettings, made: &str) {
        if self.seed.is_none() {
            note(format_args!("to get these {made} again, add --seed {}", run.seed));
        }
    }
}
