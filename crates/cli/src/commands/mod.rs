//! The commands, a file each.

mod batch;
mod chain;
mod check;
mod compare;
mod define;
mod export;
mod generate;
mod leetcode;
pub mod licences;
mod print;
mod reach;
mod solve;
mod stats;
mod trace;
mod words;

use std::{io::Write, sync::LazyLock};

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use wordladder_core::WORD_DATA_VERSION;

use crate::{Exit, output::Out};

static VERSION: LazyLock<String> =
    LazyLock::new(|| format!("{} (word data {WORD_DATA_VERSION})", env!("CARGO_PKG_VERSION")));

/// Find shortest word ladders, study word graphs, and make puzzles with true par
#[derive(Parser)]
#[command(name = "wordladder", bin_name = "wordladder", version = VERSION.as_str(), max_term_width = 100)]
#[command(after_help = "\
Examples:
  wordladder solve cold warm
  wordladder solve black white --words my-words.txt --count
  wordladder check cold cord card ward warm
  wordladder generate --linked --clues --number 6 --output worksheet.pdf

Exit codes: 0 found or valid; 1 no ladder, or invalid; 2 bad usage, bad input or a limit reached.
The English list is from SCOWL, by Kevin Atkinson and others, and is ranked with SUBTLEX-US.
`wordladder licences` prints every notice.")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Args),
    Check(check::Args),
    Generate(Box<generate::Args>),
    Chain(Box<chain::Args>),
    Print(Box<print::Args>),
    Define(define::Args),
    Reach(reach::Args),
    Batch(batch::Args),
    Stats(stats::Args),
    Export(export::Args),
    Words(words::Args),
    Leetcode(leetcode::Args),
    Compare(compare::Args),
    /// Print the notices of the word data, the font and the linked libraries
    #[command(alias = "licenses")]
    Licences,
    /// Print completions for a shell
    #[command(after_help = "Example:\n  source <(wordladder completions bash)")]
    Completions {
        shell: clap_complete::Shell,
    },
}

impl Command {
    pub fn run(self, out: &mut Out) -> Result<Exit> {
        match self {
            Self::Solve(args) => solve::run(&args, out),
            Self::Check(args) => check::run(&args, out),
            Self::Generate(args) => generate::run(&args, out),
            Self::Chain(args) => chain::run(&args, out),
            Self::Print(args) => print::run(&args, out),
            Self::Define(args) => define::run(&args, out),
            Self::Reach(args) => reach::run(&args, out),
            Self::Batch(args) => batch::run(&args, out),
            Self::Stats(args) => stats::run(&args, out),
            Self::Export(args) => export::run(&args, out),
            Self::Words(args) => words::run(&args, out),
            Self::Leetcode(args) => leetcode::run(&args, out),
            Self::Compare(args) => compare::run(&args, out),
            Self::Licences => licences::run(out),
            Self::Completions { shell } => {
                // The generator panics where it cannot write, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "wordladder", &mut script);
                out.write_all(&script)?;
                Ok(Exit::Yes)
            }
        }
    }
}
