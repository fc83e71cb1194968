use std::{
    hash::{BuildHasher, RandomState},
    io::Write,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use clap::ValueEnum;
use wordladder_core::{
    ALL_LENGTHS, ChosenPair, Difficulty, Lengths, Puzzle, PuzzleRequest, Solver, Watch, Word,
    wording::counted,
};
use wordladder_render::{Paper, Worksheet};

use crate::{
    Exit,
    args::{self, ListArgs},
    input::{Loader, file_notes},
    output::{Out, note},
    progress::Progress,
};

/// Make puzzles whose par cannot be beaten and whose answers are everyday words
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordladder generate
  wordladder generate --length 4 --steps 5-6 --number 365 --seed 7 --start-date 2027-01-01 --format json
  wordladder generate --ends spelling.txt --top 3000 --title 'Week 3' --hints --output week3.pdf
  wordladder generate --words game.txt --common-words builtin --number 1000 --format csv")]
pub struct Args {
    /// How many puzzles [default: 1, or one for each word of --ends]
    #[arg(long, value_name = "N", value_parser = args::positive)]
    number: Option<usize>,

    /// The letters in each end: a number or a range [default: 4]
    #[arg(long, value_name = "N", value_parser = args::lengths)]
    length: Option<Lengths>,

    /// Par: a number or a range [default: 4-6, or 3-8 where an end is named]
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

    /// Draw nothing: use these pairs, or earlier output that was edited
    #[arg(long, value_name = "FILE")]
    pairs: Option<PathBuf>,

    /// Only puzzles with exactly one shortest ladder
    #[arg(long)]
    unique: bool,

    /// Only puzzles of this grade
    #[arg(long, value_name = "GRADE", value_parser = args::named::<Difficulty>(["easy", "medium", "hard"]))]
    difficulty: Option<Difficulty>,

    /// Leave out the pairs of earlier output, JSON or CSV
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,

    /// The same seed gives the same puzzles [default: a new one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Give the puzzles dates, one a day from this one
    #[arg(long, value_name = "YYYY-MM-DD")]
    start_date: Option<String>,

    /// [default: by the ending of --output, or else text]
    #[arg(long)]
    format: Option<Format>,

    /// Write to this file; a failed run leaves it as it was
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The size of the pages [default: a4]
    #[arg(long, value_name = "SIZE", value_parser = ["a4", "letter"], help_heading = "Worksheet")]
    paper: Option<String>,

    /// The heading of the pages
    #[arg(long, value_name = "TEXT", help_heading = "Worksheet")]
    title: Option<String>,

    /// Shade the letter that changes on each rung
    #[arg(long, help_heading = "Worksheet")]
    hints: bool,

    #[command(flatten)]
    list: ListArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    #[value(alias = "jsonl")]
    Json,
    Csv,
    Pdf,
}

/// Endings that promise a format which is not written.
const OTHER_FORMATS: &[&str] =
    &["xlsx", "xls", "ods", "tsv", "docx", "doc", "odt", "rtf", "html", "xml", "svg", "png", "jpg"];

impl Args {
    /// `None` is standard output.
    fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != "-")
    }

    fn format(&self, out: &Out) -> Result<Format> {
        let ending = self.file().and_then(|file| file.extension()?.to_str());
        let ending = ending.unwrap_or_default().to_lowercase();
        if self.format.is_none() && OTHER_FORMATS.contains(&ending.as_str()) {
            bail!("--output cannot write .{ending} files: use .csv, .json, .pdf or .txt");
        }
        let format = self.format.or(Format::from_str(&ending, true).ok()).unwrap_or(Format::Text);
        let for_pdf = [
            (self.paper.is_some(), "--paper"),
            (self.title.is_some(), "--title"),
            (self.hints, "--hints"),
        ];
        if let Some((_, flag)) =
            for_pdf.into_iter().find(|&(is_given, _)| is_given && format != Format::Pdf)
        {
            bail!("{flag} is for worksheets: add --format pdf --output FILE");
        }
        if format == Format::Pdf && self.file().is_none() && out.is_terminal {
            bail!("a PDF cannot be shown in a terminal: add --output FILE");
        }
        Ok(format)
    }

    fn request(&self, loader: &Loader) -> Result<PuzzleRequest> {
        let mut request = PuzzleRequest::default();
        request.lengths = self.length.clone();
        request.steps = self.steps.clone();
        request.number = self.number;
        // Short enough to type again.
        request.seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
        request.from = self.from.clone();
        request.to = self.to.clone();
        request.ends =
            self.ends.as_ref().map(|path| loader.read_words(path, ALL_LENGTHS)).transpose()?;
        request.unique = self.unique;
        request.difficulty = self.difficulty;
        request.start_date = self.start_date.clone();
        for path in &self.exclude {
            request.exclude.extend(read_pairs(loader, path)?.into_iter().map(|pair| pair.ends));
        }
        Ok(request)
    }
}

fn read_pairs(loader: &Loader, path: &Path) -> Result<Vec<ChosenPair>> {
    let (pairs, notes) = loader.files.read(path, ChosenPair::read_all)?;
    file_notes(path, &notes);
    Ok(pairs)
}

pub fn run(args: &Args, out: &mut Out) -> Result<Exit> {
    let format = args.format(out)?;
    let loader = Loader::new(&args.list);
    let request = args.request(&loader)?;
    let pairs = args.pairs.as_ref().map(|path| read_pairs(&loader, path)).transpose()?;
    let (list, rules) = loader.load(match &pairs {
        Some(pairs) => args::spanning(pairs.iter().flat_map(|pair| &pair.ends)),
        // The default length depends on what the user's list has.
        None if loader.has_own_list() && request.lengths.is_none() => ALL_LENGTHS,
        None => request.english_lengths(args.list.moves),
    })?;
    let solver = Solver::new(&list, &rules);

    let progress = Progress::start("choosing");
    let (puzzles, mut notes): (Box<dyn ExactSizeIterator<Item = Puzzle>>, _) = match &pairs {
        Some(pairs) => {
            let (puzzles, notes) = solver.puzzles_from(pairs, &request, progress.work())?;
            (Box::new(puzzles.into_iter()), notes)
        }
        None => {
            let generator = solver.generate(&request, progress.work())?;
            let notes = generator.notes().to_vec();
            (Box::new(generator), notes)
        }
    };
    drop(progress);
    if args.seed.is_none() && pairs.is_none() {
        notes.push(format!("to get these puzzles again, add --seed {}", request.seed));
    }
    notes.iter().for_each(note);

    let write = |out: &mut Out| {
        let (progress, number) = (Progress::beside(out, "generating"), puzzles.len() as u64);
        let puzzles = (0..).zip(puzzles).inspect(|&(done, _)| _ = progress.proceed(done, number));
        write_puzzles(puzzles.map(|(_, puzzle)| puzzle), format, args, out)
    };
    match args.file() {
        Some(path) => Out::to_file(path, write)?,
        None => write(out)?,
    }
    Ok(Exit::Yes)
}

fn write_puzzles(
    puzzles: impl Iterator<Item = Puzzle>,
    format: Format,
    args: &Args,
    out: &mut Out,
) -> Result<()> {
    if format == Format::Pdf {
        let mut options = Worksheet::default();
        options.paper = args.paper.as_deref().map_or(Ok(Paper::A4), str::parse)?;
        (options.title, options.hints, options.moves) =
            (args.title.clone(), args.hints, args.list.moves);
        return Ok(
            out.write_all(&wordladder_render::worksheet(&puzzles.collect::<Vec<_>>(), &options)?)?
        );
    }
    for (index, puzzle) in puzzles.enumerate() {
        match format {
            Format::Json => out.json(&puzzle)?,
            Format::Csv => {
                if index == 0 {
                    out.write_all(wordladder_render::puzzle_csv_header(&puzzle).as_bytes())?;
                }
                out.write_all(wordladder_render::puzzle_csv_row(&puzzle).as_bytes())?;
            }
            _ => write_text(&puzzle, index == 0, out)?,
        }
    }
    Ok(())
}

fn write_text(puzzle: &Puzzle, is_first: bool, out: &mut Out) -> Result<()> {
    let gap = if is_first { "" } else { "\n" };
    let date = puzzle.date.as_ref().map_or(String::new(), |date| format!("{date}  "));
    let scope = if puzzle.par_over_common { " over common words only" } else { "" };
    let (steps, ladders) =
        (counted(puzzle.steps(), "step"), counted(&puzzle.count, "shortest ladder"));
    let (from, to, grade) = (puzzle.from(), puzzle.to(), puzzle.difficulty.name());
    write!(out, "{gap}{date}{from} to {to} in {steps} ({grade}; {ladders}{scope})\n  ")?;
    Ok(out.ladder(&puzzle.ladder, |_| false)?)
}
