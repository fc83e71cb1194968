use std::path::{Path, PathBuf};

use anyhow::Result;
use wordladder_core::{ALL_LENGTHS, ChainRequest, Lessons, PuzzleMaker, Solver};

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
    "number clues age seed steps taught focus lessons lesson pattern through output layout moves \
     language"
))]
#[command(after_help = "\
Examples:
  wordladder chain --taught s,a,t,p,i,n,m,d,o,h --focus sh
  wordladder chain --lessons letters-and-sounds --language en-gb --number 3 --output term.pdf
  wordladder chain --through spelling.txt --moves chunk
  wordladder chain --linked --clues --moves change,resize --age 9 --output ladder.pdf")]
pub struct Args {
    #[command(flatten)]
    #[serde(flatten)]
    run: RunArgs,

    /// Exactly this many steps [default: 9]
    #[arg(long, value_name = "N", value_parser = args::positive)]
    steps: Option<usize>,

    /// Use only these spellings, such as s,a,t,sh,a_e,oo=book
    ///
    /// Each makes the sound that is taught first, unless an example names another. The moves are
    /// then `sound`, unless you give others.
    #[arg(long, value_name = "SPELLINGS", allow_hyphen_values = true)]
    taught: Option<String>,

    /// At least half of the words have this spelling
    #[arg(long, value_name = "SPELLING", allow_hyphen_values = true)]
    focus: Option<String>,

    /// Chains for each lesson of your table, or of letters-and-sounds
    ///
    /// A row has a lesson's name, and the spellings that it adds. Each lesson gets --number chains.
    #[arg(long, value_name = "FILE")]
    #[serde(skip)]
    lessons: Option<PathBuf>,

    /// Only these lessons, such as 12 or 12-18
    #[arg(long, value_name = "N")]
    lesson: Option<String>,

    /// Every word has one of these shapes, such as cvc,ccvc
    ///
    /// With `sound` moves a shape counts sounds, so ship is cvc and cake is cvce.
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
    request.lessons = args.lessons.as_ref().map(|path| lessons(&loader, path)).transpose()?;
    loader.moves.get_or_insert(request.default_moves());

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

fn lessons(loader: &Loader, path: &Path) -> Result<Lessons> {
    match path.to_str().filter(|name| Lessons::is_builtin(name)) {
        Some(name) => Ok(Lessons::builtin(name)?),
        None => loader.files.read(path, Lessons::read),
    }
}
