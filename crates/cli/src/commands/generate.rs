use std::{
    hash::{BuildHasher, RandomState},
    io::Write,
    ops::RangeInclusive,
    path::PathBuf,
};

use anyhow::{Context, Result};
use wordladder_core::{
    ALL_LENGTHS, Difficulty, Lengths, PuzzleMaker, PuzzleRequest, Solver, Split, Word,
};

use crate::{
    Exit,
    args::{self, AgeArgs, ClueFileArgs, ListArgs},
    loader::Loader,
    messages::{advise, name, note},
    output::Out,
    progress::Progress,
    puzzle_output::{OutputArgs, PuzzleWriter},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordladder generate --linked --clues
  wordladder generate --theme animals --age 9 --clues --number 6 --output animals.pdf
  wordladder generate --length 4 --steps 5-6 --number 365 --seed 7 --start-date 2027-01-01 --format json
  wordladder generate --ends spelling.txt --age 7 --title 'Week 3' --hints --output week3.pdf
  wordladder generate --words game.txt --common-words builtin --number 1000 --format csv")]
pub struct Args {
    /// How many puzzles [default: 1, or one for each word of --ends or grade of --difficulty]
    #[arg(long, value_name = "N", value_parser = args::positive)]
    number: Option<usize>,

    /// The ends belong together, and a caption names them
    #[arg(long)]
    linked: bool,

    /// Take both ends from one topic
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,

    /// Print the names of the topics
    #[arg(long)]
    list_themes: bool,

    /// Give each word of the ladder a clue
    #[arg(long)]
    clues: bool,

    #[command(flatten)]
    clue_file: ClueFileArgs,

    #[command(flatten)]
    age: AgeArgs,

    /// The letters in each end: a number or a range [default: 4, or any with --linked or --theme]
    #[arg(long, value_name = "N", value_parser = args::lengths)]
    length: Option<Lengths>,

    /// Par: a number or a range [default: 4-6; 3-8 where an end is named; any with --linked or
    /// --theme]
    #[arg(long, value_name = "N", value_parser = args::range)]
    steps: Option<RangeInclusive<usize>>,

    /// Fix the first word
    #[arg(long, value_name = "WORD")]
    from: Option<Word>,

    /// Fix the last word
    #[arg(long, value_name = "WORD")]
    to: Option<Word>,

    /// Take one end of each puzzle from this list, each word once before any twice
    #[arg(long, value_name = "FILE")]
    ends: Option<PathBuf>,

    /// Take both ends from the list of --ends
    #[arg(long)]
    both_ends: bool,

    /// No end is an inflected form, or a word such as “than”
    #[arg(long)]
    plain_ends: bool,

    /// Draw nothing: use these pairs, or earlier output that was edited
    #[arg(long, value_name = "FILE")]
    pairs: Option<PathBuf>,

    /// Only puzzles with exactly one shortest ladder
    #[arg(long)]
    unique: bool,

    /// Only puzzles of this grade. Several, with commas, take turns
    #[arg(long, value_name = "GRADE", value_delimiter = ',', value_parser = args::named::<Difficulty>(["easy", "medium", "hard"]))]
    difficulty: Vec<Difficulty>,

    /// For models: training puzzles avoid a fixed tenth of the words, and test puzzles end on one
    #[arg(long, value_name = "SIDE", value_parser = args::named::<Split>(["train", "test"]))]
    split: Option<Split>,

    /// Leave out the pairs of earlier output, JSON or CSV
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,

    #[command(flatten)]
    seed: SeedArgs,

    /// Give the puzzles dates, one a day from this one
    #[arg(long, value_name = "YYYY-MM-DD")]
    start_date: Option<String>,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    list: ListArgs,
}

#[derive(clap::Args)]
pub struct SeedArgs {
    /// The same seed gives the same output [default: a new one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl SeedArgs {
    /// The user's seed, or a new one that is short enough to type again.
    pub fn get(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000)
    }

    pub fn report(&self, seed: u64, made: &str) {
        if self.seed.is_none() {
            note(format_args!("to get these {made} again, add --seed {seed}"));
        }
    }
}

impl Args {
    fn request(&self, loader: &Loader) -> Result<PuzzleRequest> {
        let mut request = PuzzleRequest::default().linked(self.linked).clues(self.clues);
        request.lengths = self.length.clone();
        request.steps = self.steps.clone();
        request.number = self.number;
        request.seed = self.seed.get();
        request.from = self.from.clone();
        request.to = self.to.clone();
        request.ends =
            self.ends.as_ref().map(|path| loader.read_words(path, ALL_LENGTHS)).transpose()?;
        (request.both_ends, request.plain_ends) = (self.both_ends, self.plain_ends);
        request.own_clues = loader.read_clues(&self.clue_file)?;
        request.theme = self.theme.clone();
        request.unique = self.unique;
        request.grades = self.difficulty.clone();
        request.split = self.split;
        request.start_date = self.start_date.clone();
        for path in &self.exclude {
            request.exclude.extend(loader.read_ends(path)?);
        }
        Ok(request)
    }
}

pub fn run(args: &Args, out: &mut Out) -> Result<Exit> {
    if args.list_themes {
        for theme in args.list.language.clone().unwrap_or_default().themes()? {
            writeln!(out, "{theme}")?;
        }
        return Ok(Exit::Yes);
    }
    let mut writer = PuzzleWriter::new(&args.output, out)?;
    let mut loader = Loader::new(&args.list);
    loader.recipe.age = args.age.years;
    let request = args.request(&loader)?;

    if let Some(path) = &args.pairs {
        let pairs = loader.read_pairs(path)?;
        loader.honour(path, &pairs)?;
        let (list, rules) = loader.load(Word::span(pairs.iter().flat_map(|pair| &pair.ends)))?;
        let maker = PuzzleMaker::new(&Solver::new(&list, &rules));
        let made = maker.complete(&pairs, &request, Progress::start("solving").work());
        let (puzzles, advice) = made.with_context(|| name(path))?;
        advice.iter().for_each(advise);
        writer.write(puzzles.into_iter(), &list, out)?;
        return Ok(Exit::Yes);
    }

    // The default length depends on what the user's list has.
    let is_open = loader.has_own_list() && request.lengths.is_none();
    let lengths = if is_open { ALL_LENGTHS } else { request.english_lengths(loader.moves()) };
    let (list, rules) = loader.load(lengths)?;
    let maker = PuzzleMaker::new(&Solver::new(&list, &rules));
    let generator = maker.draw(&request, Progress::start("choosing").work())?;
    generator.advice().iter().for_each(advise);
    args.seed.report(request.seed, "puzzles");
    writer.rows_are_alike = !request.clues && request.own_clues.is_none() && request.ends.is_none();
    writer.write(generator, &list, out)?;
    Ok(Exit::Yes)
}
