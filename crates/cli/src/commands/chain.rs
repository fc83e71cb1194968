use std::path::PathBuf;

use anyhow::Result;
use wordladder_core::{ALL_LENGTHS, ChainRequest, Lengths, PuzzleMaker, Solver, Word};

use super::generate::SeedArgs;
use crate::{
    Exit,
    args::{self, AgeArgs, ClueFileArgs, ListArgs},
    loader::Loader,
    messages::advise,
    output::Out,
    progress::Progress,
    puzzle_output::{OutputArgs, PuzzleWriter},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordladder chain --pattern cvc --age 7 --number 5
  wordladder chain --pattern cvc --letters satpinmd
  wordladder chain --through spelling.txt --moves change,resize --age 9
  wordladder chain --linked --clues --moves change,resize --age 9 --output ladder.pdf")]
pub struct Args {
    /// How many chains [default: 1, or as many as --through needs]
    #[arg(long, value_name = "N", value_parser = args::positive)]
    number: Option<usize>,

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
    through: Option<PathBuf>,

    /// The ends belong together, and a caption names them
    #[arg(long)]
    linked: bool,

    /// Give each word of the chain a clue
    #[arg(long)]
    clues: bool,

    #[command(flatten)]
    clue_file: ClueFileArgs,

    #[command(flatten)]
    age: AgeArgs,

    /// The letters in each end: a number or a range [default: 4; 3-4 with --letters; any with
    /// --pattern, --linked or named words]
    #[arg(long, value_name = "N", value_parser = args::lengths)]
    length: Option<Lengths>,

    /// Fix the first word
    #[arg(long, value_name = "WORD")]
    from: Option<Word>,

    /// Fix the last word
    #[arg(long, value_name = "WORD")]
    to: Option<Word>,

    #[command(flatten)]
    seed: SeedArgs,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    list: ListArgs,
}

impl Args {
    fn request(&self, loader: &Loader) -> Result<ChainRequest> {
        let mut request = ChainRequest::default().linked(self.linked).clues(self.clues);
        (request.number, request.steps, request.seed) = (self.number, self.steps, self.seed.get());
        (request.patterns, request.letters) = (self.pattern.clone(), self.letters.clone());
        (request.from, request.to) = (self.from.clone(), self.to.clone());
        request.own_clues = loader.read_clues(&self.clue_file)?;
        request.lengths = self.length.clone();
        request.through =
            self.through.as_ref().map(|path| loader.read_words(path, ALL_LENGTHS)).transpose()?;
        Ok(request)
    }
}

pub fn run(args: &Args, out: &mut Out) -> Result<Exit> {
    let writer = PuzzleWriter::new(&args.output, out)?;
    let mut loader = Loader::new(&args.list);
    loader.recipe.age = args.age.years;
    let request = args.request(&loader)?;

    // The default length depends on what the user's list has.
    let is_open = loader.has_own_list() && request.lengths.is_none();
    let lengths = if is_open { ALL_LENGTHS } else { request.builtin_lengths(loader.moves()) };
    let (list, rules) = loader.load(lengths)?;
    let maker = PuzzleMaker::new(&Solver::new(&list, &rules));
    let (chains, advice) = maker.chains(&request, Progress::start("choosing").work())?;
    advice.iter().for_each(advise);
    args.seed.report(request.seed, "chains");
    writer.write(chains.into_iter(), &list, out)?;
    Ok(Exit::Yes)
}
