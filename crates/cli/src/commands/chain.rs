use std::path::PathBuf;

use anyhow::Result;
use wordladder_core::{ALL_LENGTHS, ChainRequest, PuzzleMaker, Solver};

use crate::{
    Exit,
    args::{self, ListArgs},
    loader::Loader,
    messages::advise,
    output::Out,
    progress::Progress,
    puzzle_output::{OutputArgs, PuzzleWriter},
    run_args::{RunArgs, request},
};

#[derive(clap::Args, serde::Serialize)]
#[command(mut_args = args::brief(
    "number linked clues age seed steps pattern letters through output layout title moves language"
))]
#[command(after_help = "\
Examples:
  wordladder chain --pattern cvc --age 7 --number 5
  wordladder chain --pattern cvc --letters satpinmd
  wordladder chain --through spelling.txt --moves change,resize --age 9
  wordladder chain --linked --clues --moves change,resize --age 9 --output ladder.pdf")]
pub struct Args {
    #[command(flatten)]
    #[serde(flatten)]
    run: RunArgs,

    /// Exactly this many steps [default: 9]
    #[arg(long, value_name = "N", value_parser = args::positive)]
    steps: Option<usize>,

    /// Every word has one of these shapes, such as cvc,ccvc, in spelling and in sound
    #[arg(long, value_name = "SHAPES")]
    pattern: Vec<String>,

    /// Use only these letters, such as satpinmd
    #[arg(long, value_name = "LETTERS")]
    letters: Option<String>,

    /// Put the words of this list on the rungs
    #[arg(long, value_name = "FILE")]
    #[serde(skip)]
    through: Option<PathBuf>,

    #[command(flatten)]
    #[serde(skip)]
    output: OutputArgs,

    #[command(flatten)]
    #[serde(skip)]
    list: ListArgs,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Exit> {
    let writer = PuzzleWriter::new(&args.output, out)?;
    let mut loader = Loader::new(&args.list);
    let mut request: ChainRequest = request(args)?;
    writer.check_room(&request.run, request.steps)?;
    args.run.apply(&mut request.run, &mut loader)?;
    request.through =
        args.through.as_ref().map(|path| loader.read_words(path, ALL_LENGTHS)).transpose()?;

    // The default length depends on what the user's list has.
    let is_open = loader.has_own_list() && request.run.length.is_none();
    let lengths = if is_open { ALL_LENGTHS } else { request.builtin_lengths(loader.moves()) };
    let (list, rules) = loader.load(lengths)?;
    let maker = PuzzleMaker::new(&Solver::new(&list, &rules));
    let chains = maker.chains(&request, Progress::start("choosing").work())?;
    chains.advice().iter().for_each(advise);
    args.run.report_seed(&request.run, "chains");
    writer.write(chains, &request.run, &list, out)?;
    Ok(Exit::Yes)
}
