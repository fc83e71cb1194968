//! The flags for printed pages, which `print`, `generate` and `chain` share.

use std::{fs, io::Write, path::Path};

use anyhow::{Context, Result};
use clap::{Args, builder::PossibleValuesParser};
use serde::Serialize;
use wordladder_render::{CardFiles, Error, PrintOptions, Section, print_pdf, print_svg};

use crate::{
    args::positive,
    destination::{Destination, cannot_write},
    output::Out,
    run_args::{by_name, request},
};

// Each field has the name that it has in `PrintOptions`.
#[derive(Args, Serialize)]
#[command(next_help_heading = "Printed pages")]
pub struct PageArgs {
    /// Worksheets with a key, a teacher's script for dictating chains, a book, or a card for a
    /// newspaper or a web page [default: sheet]
    #[arg(long, value_parser = PossibleValuesParser::new(["sheet", "script", "book", "card"]), ignore_case = true)]
    layout: Option<String>,

    /// The size of the pages [default: a4; 6x9 for a book, or 8x10 in large print; a card's own size]
    #[arg(long, value_name = "SIZE", value_parser = PossibleValuesParser::new(["a4", "letter", "6x9", "8x10", "a5"]), ignore_case = true)]
    paper: Option<String>,

    /// How many puzzles go on a page [default: as many as leave room to write]
    #[arg(long, value_name = "N", value_parser = positive)]
    per_page: Option<usize>,

    /// The title of the sheets, the book or the cards
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// Who made the puzzles: for a book's title page and imprint, and the PDF's properties
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,

    /// Number the puzzles from N [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    first_number: Option<u32>,

    /// Set no type under 16 points
    #[arg(long)]
    large_print: bool,

    /// Print each puzzle's clues out of order
    #[arg(long)]
    mixed_clues: bool,

    /// Say what to do on each rung, and shade the letter that changes
    #[arg(long)]
    hints: bool,

    /// Print the words in capitals
    #[arg(long)]
    capitals: bool,

    /// Print only this card, counting from 1
    #[arg(long, value_name = "N", value_parser = positive)]
    puzzle: Option<usize>,
}

impl PageArgs {
    /// One of these flags that was given.
    pub fn given(&self) -> Option<String> {
        let given = by_name(self).into_iter().find(|(_, value)| !value.is_null() && value != false);
        given.map(|(name, _)| format!("--{}", name.replace('_', "-")))
    }

    /// Refuses whatever would fail with any puzzles.
    pub fn printer(&self, is_svg: bool, file: Option<&Path>) -> Result<Printer> {
        let (options, cards): (PrintOptions, _) = (request(self)?, file.and_then(card_files));
        match &cards {
            Some(cards) => cards.check(&options),
            None if is_svg => options.check_svg(),
            None => options.check(),
        }?;
        Ok(Printer { options, is_svg, cards })
    }
}

/// What a name such as `cards/{date}.svg` stands for.
pub fn card_files(output: &Path) -> Option<CardFiles> {
    CardFiles::named(output.to_str()?)
}

/// Makes a PDF, an SVG picture, or a file for each card.
pub struct Printer {
    pub options: PrintOptions,
    is_svg: bool,
    cards: Option<CardFiles>,
}

pub enum Printed {
    One(Vec<u8>),
    Named(Vec<(String, Vec<u8>)>),
}

impl Printer {
    pub fn print(&self, sections: &[Section]) -> Result<Printed, Error> {
        Ok(match &self.cards {
            Some(cards) => Printed::Named(cards.print(sections, &self.options)?),
            None if self.is_svg => Printed::One(print_svg(sections, &self.options)?.into()),
            None => Printed::One(print_pdf(sections, &self.options)?),
        })
    }
}

impl Printed {
    /// With no `file`, it goes to `out`. No card is written unless each has a place to go.
    pub fn save(self, file: Option<&Path>, out: &mut Out) -> Result<()> {
        let write = |path: &Path, bytes: &[u8]| Out::to_file(path, |out| Ok(out.write_all(bytes)?));
        match (self, file) {
            (Self::One(bytes), None) => Ok(out.write_all(&bytes)?),
            (Self::One(bytes), Some(path)) => write(path, &bytes),
            (Self::Named(files), _) => {
                for path in files.iter().map(|(name, _)| Path::new(name)) {
                    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
                    folder.with_context(|| cannot_write(path))?;
                    Destination::of(path).with_context(|| cannot_write(path))?;
                }
                files.iter().try_for_each(|(name, bytes)| write(Path::new(name), bytes))
            }
        }
    }
}
