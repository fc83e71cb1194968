//! Writes puzzles in the format that the flags ask for.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use clap::{Args, ValueEnum};
use wordladder_core::{Puzzle, PuzzleKind, PuzzleTable, Watch, Word, WordList, wording::counted};
use wordladder_render::Section;

use crate::{
    args::BomArgs,
    messages::printable,
    output::{Mark, Out},
    page_args::{PageArgs, Printer},
    progress::Progress,
};

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// json is a row a line, and json-array one document [default: by the ending of --output, or
    /// else text]
    #[arg(long)]
    format: Option<Format>,

    /// Write to this file; a failed run leaves it as it was
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    bom: BomArgs,

    #[command(flatten)]
    pages: PageArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    #[value(alias = "jsonl")]
    Json,
    JsonArray,
    Csv,
    Pdf,
    Svg,
}

impl Format {
    fn is_printed(self) -> bool {
        matches!(self, Self::Pdf | Self::Svg)
    }
}

/// Endings that promise a format which is not written.
const OTHER_FORMATS: &[&str] =
    &["xlsx", "xls", "ods", "tsv", "docx", "doc", "odt", "rtf", "html", "xml", "png", "jpg"];

/// Where and how puzzles go. Making one refuses what can be refused before any work.
pub struct PuzzleWriter<'a> {
    args: &'a OutputArgs,
    format: Format,
    printer: Printer,
    /// `None` is standard output.
    file: Option<&'a Path>,
    /// Whether every puzzle has the columns of the first, so that CSV need not wait for the last.
    pub rows_are_alike: bool,
}

impl<'a> PuzzleWriter<'a> {
    pub fn new(args: &'a OutputArgs, out: &Out) -> Result<Self> {
        let file = args.output.as_deref().filter(|&path| path != "-");
        let ending = file.and_then(|file| file.extension()?.to_str());
        let ending = ending.unwrap_or_default().to_lowercase();
        if args.format.is_none() && OTHER_FORMATS.contains(&ending.as_str()) {
            bail!("--output cannot write .{ending} files: use .csv, .json, .pdf or .txt");
        }
        let format = args.format.or(Format::from_str(&ending, true).ok()).unwrap_or(Format::Text);
        if let Some(flag) = args.pages.given().filter(|_| !format.is_printed()) {
            bail!("{flag} is for printed pages: add --format pdf --output FILE");
        }
        if format == Format::Pdf {
            out.check_takes_pdf(file)?;
        }
        args.bom.check(format == Format::Csv)?;
        let printer = args.pages.printer(format == Format::Svg, file)?;
        Ok(Self { args, format, printer, file, rows_are_alike: false })
    }

    pub fn write(
        &self,
        puzzles: impl ExactSizeIterator<Item = Puzzle>,
        list: &WordList,
        out: &mut Out,
    ) -> Result<()> {
        if self.format.is_printed() {
            self.printer.options.check_count(puzzles.len())?;
            return self
                .printer
                .print(&[Section::new("", puzzles.collect())])?
                .save(self.file, out);
        }
        let write = |out: &mut Out| {
            let (progress, number) = (Progress::beside(out, "generating"), puzzles.len() as u64);
            let watched = (0..).zip(puzzles).map(|(done, puzzle)| {
                progress.proceed(done, number);
                puzzle
            });
            self.write_all(watched, list, out)
        };
        match self.file {
            Some(path) => Out::to_file(path, write),
            None => write(out),
        }
    }

    fn write_all(
        &self,
        mut puzzles: impl Iterator<Item = Puzzle>,
        list: &WordList,
        out: &mut Out,
    ) -> Result<()> {
        match self.format {
            Format::Text => {
                for (index, puzzle) in puzzles.enumerate() {
                    out.write_all(if index > 0 { b"\n" } else { b"" })?;
                    write_text(&puzzle, list, out)?;
                }
            }
            Format::Json => puzzles.try_for_each(|puzzle| out.json(&puzzle))?,
            Format::JsonArray => out.json_array(puzzles)?,
            Format::Csv => {
                let needed = if self.rows_are_alike { 1 } else { usize::MAX };
                let first: Vec<Puzzle> = puzzles.by_ref().take(needed).collect();
                let table = PuzzleTable::of(&first);
                write!(out, "{}{}", self.args.bom.mark(), table.header())?;
                for puzzle in first.into_iter().chain(puzzles) {
                    out.write_all(table.row(&puzzle).as_bytes())?;
                }
            }
            Format::Pdf | Format::Svg => unreachable!("pages are not written row by row"),
        }
        Ok(())
    }
}

fn write_text(puzzle: &Puzzle, list: &WordList, out: &mut Out) -> Result<()> {
    let date = puzzle.date.as_ref().map_or(String::new(), |date| format!("{date}  "));
    let (from, to, steps) = (puzzle.from(), puzzle.to(), counted(puzzle.steps(), "step"));
    write!(out, "{date}{from} to {to} in {steps}")?;
    if puzzle.kind == PuzzleKind::Shortest {
        let scope = if puzzle.par_over_common { " over common words only" } else { "" };
        let (grade, ladders) =
            (puzzle.difficulty.name(), counted(&puzzle.count, "shortest ladder"));
        write!(out, " ({grade}; {ladders}{scope})")?;
    }
    if let Some(caption) = &puzzle.caption {
        write!(out, "\n  {}", printable(caption))?;
    }
    write!(out, "\n  ")?;
    let is_masked = |word: &Word| puzzle.coarse && list.is_coarse(word);
    out.ladder(&puzzle.ladder, |word| if is_masked(word) { Mark::Masked } else { Mark::Plain })?;
    let width = *Word::span(&puzzle.ladder).end();
    for (word, clue) in puzzle.ladder.iter().zip(&puzzle.clues) {
        let clue = printable(clue.as_deref().unwrap_or("(no clue)"));
        writeln!(out, "    {:<width$}  {clue}", list.shown(word))?;
    }
    Ok(())
}
