//! The flags for printed pages, which `print`, `generate` and `chain` share.

use anyhow::Result;
use clap::{Args, builder::PossibleValuesParser};
use wordladder_render::{Error, Layout, PrintOptions, Section, print_pdf, print_svg};

use crate::args::positive;

#[derive(Args)]
#[command(next_help_heading = "Printed pages")]
pub struct PageArgs {
    /// Worksheets with a key, a book with its answers at the back, or a card for a newspaper or a
    /// web page [default: sheet]
    #[arg(long, value_parser = PossibleValuesParser::new(["sheet", "book", "card"]), ignore_case = true)]
    layout: Option<String>,

    /// The size of the pages [default: a4; 6x9 for a book; a card's own size]
    #[arg(long, value_name = "SIZE", value_parser = PossibleValuesParser::new(["a4", "letter", "6x9", "a5"]), ignore_case = true)]
    paper: Option<String>,

    /// How many puzzles go on a page [default: as many as leave room to write]
    #[arg(long, value_name = "N", value_parser = positive)]
    per_page: Option<usize>,

    /// The title of the sheets, the book or the cards
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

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
    /// The first of these flags that was given.
    pub fn given(&self) -> Option<&'static str> {
        let flags = [
            (self.layout.is_some(), "--layout"),
            (self.paper.is_some(), "--paper"),
            (self.per_page.is_some(), "--per-page"),
            (self.title.is_some(), "--title"),
            (self.hints, "--hints"),
            (self.capitals, "--capitals"),
            (self.puzzle.is_some(), "--puzzle"),
        ];
        flags.into_iter().find_map(|(is_given, flag)| is_given.then_some(flag))
    }

    /// Refuses whatever would fail with any puzzles.
    pub fn printer(&self, is_svg: bool) -> Result<Printer> {
        let mut options = PrintOptions::default();
        options.layout = self.layout.as_deref().map_or(Ok(Layout::Sheet), str::parse)?;
        options.paper = self.paper.as_deref().map(str::parse).transpose()?;
        (options.per_page, options.puzzle) = (self.per_page, self.puzzle);
        (options.hints, options.capitals) = (self.hints, self.capitals);
        options.title = self.title.clone();
        if is_svg { options.check_svg() } else { options.check() }?;
        Ok(Printer { options, is_svg })
    }
}

/// Makes a PDF, or an SVG picture.
pub struct Printer {
    pub options: PrintOptions,
    is_svg: bool,
}

impl Printer {
    pub fn print(&self, sections: &[Section]) -> Result<Vec<u8>, Error> {
        match self.is_svg {
            true => print_svg(sections, &self.options).map(String::into_bytes),
            false => print_pdf(sections, &self.options),
        }
    }
}
