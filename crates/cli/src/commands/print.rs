use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use wordladder_core::{Judge, Lengths, Moves, Puzzle, Rules, Solver, Word, WordList};
use wordladder_render::{Error, Section};

use crate::{
    Exit,
    args::{self, ListArgs},
    loader::Loader,
    messages::{file_advice, name},
    output::Out,
    page_args::PageArgs,
};

#[derive(clap::Args)]
#[command(mut_args = args::brief("output layout paper title author hints capitals large-print words"))]
#[command(after_help = "\
Examples:
  wordladder print week3.xlsx --title 'Week 3' --hints --output week3.pdf
  wordladder print easy.csv medium.csv hard.csv --layout book --capitals --output book.pdf
  wordladder print year.json --layout card --output 'cards/{date}.svg'")]
pub struct Args {
    /// What generate or chain wrote, as a workbook, CSV or JSON, edited or not. Each file is a section, under
    /// its own name; `-` is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// Write to this .pdf file, or one card to this .svg file; a failed run leaves it as it was.
    /// With {date} or {number} in the name, each card has its own file
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    pages: PageArgs,

    #[command(flatten)]
    list: ListArgs,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Exit> {
    let output = args.output.as_deref().filter(|&path| path != "-");
    out.check_takes_binary(output)?;
    let mut printer = args.pages.printer(output.map_or(Ok(false), is_svg)?, output)?;
    printer.options.allow_coarse = true;

    let loader = Loader::new(&args.list);
    let files = args.files.iter().map(|path| read_rows(&loader, path));
    let files = files.collect::<Result<Vec<_>>>()?;
    let rows = || {
        args.files
            .iter()
            .zip(&files)
            .flat_map(|(path, rows)| rows.iter().map(move |row| (path, row)))
    };
    printer.options.check_count(rows().count())?;

    let lengths = Word::span(rows().flat_map(|(_, row)| row.words()));
    let mut lists = Lists { args: &args.list, loader, lengths, loaded: Vec::new() };
    let sections = args.files.iter().zip(&files);
    let sections =
        sections.map(|(path, rows)| Ok(Section::new(heading(path), lists.judge(path, rows)?)));
    let printed = match printer.print(&sections.collect::<Result<Vec<_>>>()?) {
        Err(Error::InPuzzle { number, cause }) => {
            let (path, row) = rows().nth(number - 1).expect("each row is a puzzle");
            let line = row.line.map(|line| format!(": line {line}")).unwrap_or_default();
            return Err(*cause).context(name(path) + &line);
        }
        printed => printed?,
    };
    printed.save(output, out)?;
    Ok(Exit::Yes)
}

fn is_svg(output: &Path) -> Result<bool> {
    match output.extension().map(|ending| ending.to_string_lossy().to_lowercase()).as_deref() {
        None | Some("pdf") => Ok(false),
        Some("svg") => Ok(true),
        Some(_) => bail!("print cannot write {}: use .pdf, or .svg for one card", name(output)),
    }
}

fn read_rows(loader: &Loader, path: &Path) -> Result<Vec<Puzzle>> {
    let rows = loader.read_pairs(path)?;
    ensure!(!rows.is_empty(), "{} has no puzzles: make some with generate or chain", name(path));
    Ok(rows)
}

/// A section is named after its file: `very_hard.csv` is “very hard”.
fn heading(path: &Path) -> String {
    let stem = path.file_stem().filter(|_| path != "-").unwrap_or_default();
    stem.to_string_lossy().replace('_', " ")
}

/// The list for each set of rules that the rows record, loaded once.
struct Lists<'a> {
    args: &'a ListArgs,
    loader: Loader<'a>,
    lengths: Lengths,
    /// Each with the first row that needed it.
    loaded: Vec<(&'a Puzzle, (WordList, Rules))>,
}

impl<'a> Lists<'a> {
    fn judge(&mut self, path: &Path, rows: &'a [Puzzle]) -> Result<Vec<Puzzle>> {
        let mut puzzles = Vec::new();
        for rows in rows.chunk_by(Puzzle::has_rules_of) {
            let is_typed = self.args.moves.is_none() && rows[0].rules.moves == Moves::default();
            let (list, rules) = self.load(path, rows)?;
            let solver = Solver::new(list, rules);
            let judge = Judge::new(&solver);
            let judged = if is_typed { judge.as_typed(rows) } else { judge.as_written(rows) };
            let judged = judged.with_context(|| name(path))?;
            file_advice(path, judged.advice());
            puzzles.extend(judged);
        }
        Ok(puzzles)
    }

    fn load(&mut self, path: &Path, rows: &'a [Puzzle]) -> Result<&(WordList, Rules)> {
        if let Some(at) = self.loaded.iter().position(|(row, _)| row.has_rules_of(&rows[0])) {
            return Ok(&self.loaded[at].1);
        }
        // The rules start afresh, and the files remember whether standard input was read.
        self.loader.files = std::mem::replace(&mut self.loader, Loader::new(self.args)).files;
        self.loader.honour(path, rows)?;
        Ok(&self.loaded.push_mut((&rows[0], self.loader.load(self.lengths.clone())?)).1)
    }
}
