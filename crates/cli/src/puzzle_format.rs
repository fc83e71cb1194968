//! The formats of a file of puzzles.

use std::{io::Write, path::Path};

use anyhow::{Result, bail};
use clap::ValueEnum;
use wordladder_core::{Puzzle, PuzzleKind, PuzzleTable, Word, WordList, wording::counted};

use crate::{
    messages::{name, printable},
    output::{Mark, Out},
};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    #[value(alias = "jsonl")]
    Json,
    JsonArray,
    Csv,
    Xlsx,
    Pdf,
    Svg,
}

/// Endings that promise a format which is not written.
const OTHER_FORMATS: &[&str] =
    &["xls", "ods", "tsv", "docx", "doc", "odt", "rtf", "html", "xml", "png", "jpg"];

impl Format {
    /// The format that was `asked` for, which the file's ending must not belie.
    pub fn of(asked: Option<Self>, file: Option<&Path>) -> Result<Self> {
        let Some(file) = file else { return Ok(asked.unwrap_or(Self::Text)) };
        let ending = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if OTHER_FORMATS.contains(&ending.as_str()) {
            bail!("--output cannot write .{ending} files: use .xlsx, .csv, .json, .pdf or .txt");
        }
        match (asked, Self::from_str(&ending, true).ok()) {
            (Some(Self::JsonArray), Some(Self::Json)) => Ok(Self::JsonArray),
            (Some(asked), Some(named)) if asked != named => {
                bail!(
                    "{} names another format than --format: drop it, or change the ending",
                    name(file)
                )
            }
            (asked, named) => Ok(asked.or(named).unwrap_or(Self::Text)),
        }
    }

    pub fn is_printed(self) -> bool {
        matches!(self, Self::Pdf | Self::Svg)
    }

    /// CSV takes its columns from so many of the `first` puzzles, and waits for no others.
    pub fn write(
        self,
        mut puzzles: impl Iterator<Item = Puzzle>,
        first: usize,
        list: &WordList,
        out: &mut Out,
    ) -> Result<()> {
        match self {
            Self::Text => {
                for (index, puzzle) in puzzles.enumerate() {
                    out.write_all(if index > 0 { b"\n" } else { b"" })?;
                    write_text(&puzzle, list, out)?;
                }
            }
            Self::Json => puzzles.try_for_each(|puzzle| out.json(&puzzle))?,
            Self::JsonArray => out.json_array(puzzles)?,
            Self::Csv => {
                let first: Vec<Puzzle> = puzzles.by_ref().take(first).collect();
                let table = PuzzleTable::of(&first);
                out.write_all(table.header().as_bytes())?;
                for puzzle in first.into_iter().chain(puzzles) {
                    out.write_all(table.row(&puzzle).as_bytes())?;
                }
            }
            Self::Xlsx => out.write_all(&wordladder_render::workbook(&Vec::from_iter(puzzles))?)?,
            Self::Pdf | Self::Svg => unreachable!("pages are not written row by row"),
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
