use std::{io::Write, ops::RangeInclusive, path::PathBuf};

use anyhow::{Context, Result};
use wordladder_core::{ALL_LENGTHS, Pin, PuzzleMaker, PuzzleRequest, Solver, Word};

use crate::{
    Exit,
    args::{self, ListArgs},
    loader::Loader,
    messages::{advise, file_advice, name},
    output::Out,
    progress::Progress,
    puzzle_output::{OutputArgs, PuzzleWriter},
    run_args::{RunArgs, request},
};

#[derive(clap::Args, serde::Serialize)]
#[command(mut_args = args::brief(
    "number linked clues clue-style age length seed theme steps difficulty start-date output layout title words language"
))]
#[command(after_help = "\
Examples:
  wordladder generate --linked --clues
  wordladder generate --theme animals --age 9 --clues --number 6 --output animals.pdf
  wordladder generate --ends spelling.txt --age 7 --title 'Week 3' --hints --output week3.pdf
  wordladder generate --linked --number 365 --seed 7 --start-date 2027-01-01 --output year.json
  wordladder generate --words game.txt --common-words builtin --number 1000 --format csv")]
pub struct Args {
    #[command(flatten)]
    #[serde(flatten)]
    run: RunArgs,

    /// Take both ends from one topic
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,

    /// Print the names of the topics
    #[arg(long)]
    #[serde(skip)]
    list_themes: bool,

    /// Par, such as 5 or 5-6
    ///
    /// The default is 4-6. It is 3-8 where an end is named, and any with --linked or --theme.
    #[arg(long, value_name = "N", value_parser = args::range)]
    steps: Option<RangeInclusive<usize>>,

    /// easy, medium, hard or weekly
    ///
    /// Several grades, with commas, take turns. With weekly and --start-date, the grade goes by the
    /// weekday: easy on Monday, and hard on Saturday.
    #[arg(long, value_name = "GRADE")]
    difficulty: Vec<String>,

    /// Take one end of each puzzle from this list, each word once before any twice
    #[arg(long, value_name = "FILE")]
    #[serde(skip)]
    ends: Option<PathBuf>,

    /// Take both ends from the list of --ends
    #[arg(long)]
    both_ends: bool,

    /// No end is an inflected form, or a word such as “than”
    #[arg(long)]
    plain_ends: bool,

    /// Draw nothing: use these pairs, or earlier output that was edited
    #[arg(long, value_name = "FILE")]
    #[serde(skip)]
    pairs: Option<PathBuf>,

    /// Only puzzles with exactly one shortest ladder
    #[arg(long)]
    unique: bool,

    /// For models: training puzzles avoid a fixed tenth of the words, and test puzzles end on one
    #[arg(long, value_name = "SIDE", value_parser = ["train", "test"])]
    split: Option<String>,

    /// Leave out the pairs of earlier output, JSON or CSV
    #[arg(long, value_name = "FILE")]
    #[serde(skip)]
    exclude: Vec<PathBuf>,

    /// Give the puzzles dates, one a day from this one
    #[arg(long, value_name = "YYYY-MM-DD")]
    start_date: Option<String>,

    /// A table of date with from and to, or with theme. Those days get those puzzles
    #[arg(long, value_name = "FILE")]
    #[serde(skip)]
    pin: Option<PathBuf>,

    #[command(flatten)]
    #[serde(skip)]
    output: OutputArgs,

    #[command(flatten)]
    #[serde(skip)]
    list: ListArgs,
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
    let mut request: PuzzleRequest = request(args)?;
    writer.check_room(&request.run, None)?;
    args.run.apply(&mut request.run, &mut loader)?;
    request.ends =
        args.ends.as_ref().map(|path| loader.read_words(path, ALL_LENGTHS)).transpose()?;
    if let Some(path) = &args.pin {
        let (pins, advice) = loader.files.read(path, Pin::read_all)?;
        file_advice(path, &advice);
        request.pin = pins;
    }
    for path in &args.exclude {
        request.exclude.extend(loader.read_pairs(path)?);
    }

    if let Some(path) = &args.pairs {
        let pairs = loader.read_pairs(path)?;
        loader.honour(path, &pairs)?;
        let (list, rules) = loader.load(Word::span(pairs.iter().flat_map(|pair| pair.words())))?;
        let maker = PuzzleMaker::new(&Solver::new(&list, &rules));
        let made = maker.complete(&pairs, &request, Progress::start("solving").work());
        let puzzles = made.with_context(|| name(path))?;
        puzzles.advice().iter().for_each(advise);
        writer.write(puzzles, &request.run, &list, out)?;
        return Ok(Exit::Yes);
    }

    // The default length depends on what the user's list has.
    let is_open = loader.has_own_list() && request.run.length.is_none();
    let lengths = if is_open { ALL_LENGTHS } else { request.builtin_lengths(loader.moves()) };
    let (list, rules) = loader.load(lengths)?;
    let maker = PuzzleMaker::new(&Solver::new(&list, &rules));
    let puzzles = maker.draw(&request, Progress::start("choosing").work())?;
    puzzles.advice().iter().for_each(advise);
    args.run.report_seed(&request.run, "puzzles");
    writer.rows_are_alike = request.rows_are_alike();
    writer.write(puzzles, &request.run, &list, out)?;
    Ok(Exit::Yes)
}
