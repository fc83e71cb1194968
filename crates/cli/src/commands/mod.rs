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
The English list is from SCOWL, by Kevin Atkinson and others, and is ranked with wordfreq.
`wordladder licences` prints every notice.")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

// Only the chosen command's flags are built, which shortens every start.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Find the best of the shortest ladders between two words
    Solve(solve::Args),
    /// Check a ladder, and say how it stands to par
    Check(check::Args),
    /// Make puzzles whose par cannot be beaten and whose answers are everyday words
    Generate(Box<generate::Args>),
    /// Make ladders to teach with: a set number of steps, through words worth practising
    Chain(Box<chain::Args>),
    /// Lay out files of puzzles just as they are written: as worksheets, a book or cards
    Print(Box<print::Args>),
    /// Say what words mean, in one line each
    Define(define::Args),
    /// List every word that a word leads to, nearest first
    Reach(reach::Args),
    /// Answer many pairs of words, in order
    Batch(batch::Args),
    /// Measure the word graph: size, components, diameter and distances
    Stats(stats::Args),
    /// Write the word graph for NetworkX, igraph, Gephi or Graphviz
    Export(export::Args),
    /// Print the word list as it was understood, and report what was read
    Words(words::Args),
    /// Answer pasted LeetCode cases as the judge would
    Leetcode(leetcode::Args),
    /// Run every method on one question, side by side
    Compare(compare::Args),
    /// Print the notices of the word data, the font and the linked libraries
    #[command(alias = "licenses")]
    Licences,
    /// Print completions for a shell
    #[command(after_help = "Example:\n  source <(wordladder completions bash)")]
    Completions { shell: clap_complete::Shell },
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
