//! Sends puzzles where the flags ask for them.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use clap::Args;
use wordladder_core::{Puzzles, RunSettings, WordList, front_end::Watch};
use wordladder_render::Section;

use crate::{
    args::BomArgs,
    old_file,
    output::Out,
    page_args::{PageArgs, Printer},
    progress::Progress,
    puzzle_format::Format,
};

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// json is a row a line, and json-array one document [default: by the ending of --output, or
    /// else text]
    #[arg(long)]
    format: Option<Format>,

    /// Write a .pdf, .xlsx, .csv or .json file
    ///
    /// A failed run leaves it as it was. An old file that you have written in is kept beside it.
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    bom: BomArgs,

    #[command(flatten)]
    pages: PageArgs,
}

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
        let format = Format::of(args.format, file)?;
        if let Some(flag) = args.pages.given().filter(|_| !format.is_printed()) {
            bail!("{flag} is for printed pages: add --format pdf --output FILE");
        }
        if matches!(format, Format::Pdf | Format::Xlsx) {
            out.check_takes_binary(file)?;
        }
        args.bom.check(format == Format::Csv)?;
        let printer = args.pages.printer(format == Format::Svg, file)?;
        Ok(Self { args, format, printer, file, rows_are_alike: false })
    }

    /// Refuses a run that could not be printed, where it has this many puzzles or exact `steps`.
    pub fn check_room(&self, run: &RunSettings, steps: Option<usize>) -> Result<()> {
        if self.format.is_printed() {
            run.number.map_or(Ok(()), |number| self.printer.options.check_count(number))?;
            steps.map_or(Ok(()), |steps| self.printer.options.check_steps(steps, run))?;
        }
        Ok(())
    }

    pub fn write(
        &self,
        puzzles: Puzzles,
        run: &RunSettings,
        list: &WordList,
        out: &mut Out,
    ) -> Result<()> {
        if self.format.is_printed() {
            self.printer.options.check_count(puzzles.len())?;
            let printed = self.printer.print(&[Section::new("", puzzles.collect())])?;
            return printed.save(self.file, out);
        }
        let write = |out: &mut Out| {
            let (progress, number) = (Progress::beside(out, "generating"), puzzles.len() as u64);
            let watched = (0..).zip(puzzles).map(|(done, puzzle)| {
                progress.proceed(done, number);
                puzzle
            });
            out.write_all(self.args.bom.mark().as_bytes())?;
            self.format.write(watched, if self.rows_are_alike { 1 } else { usize::MAX }, list, out)
        };
        let Some(file) = self.file else { return write(out) };
        let known = run.clue_file.clone().unwrap_or_default();
        old_file::replace(file, self.format, &known, write)
    }
}
