//! The flags for printed pages, which `print`, `generate` and `chain` share.

use anyhow::Result;
use clap::{Args, builder::PossibleValuesParser};
use serde::Serialize;
use wordladder_render::{Error, PrintOptions, Section, print_pdf, print_svg};

use crate::{
    args::positive,
    run_args::{by_name, request},
};

// Each field has the name that it has in `PrintOptions`.
#[derive(Args, Serialize)]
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
    /// One of these flags that was given.
    pub fn given(&self) -> Option<String> {
        let given = by_name(self).into_iter().find(|(_, value)| !value.is_null() && value != false);
        given.map(|(name, _)| format!("--{}", name.replace('_', "-")))
    }

    /// Refuses whatever would fail with any puzzles.
    pub fn printer(&self, is_svg: bool) -> Result<Printer> {
        let options: PrintOptions = request(self)?;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_option_has_its_flag_its_keyword_and_its_line_in_the_manual() {
        let command = PageArgs::augment_args(clap::Command::new("print"));
        let mut flags: Vec<_> = command.get_arguments().map(|flag| flag.get_id()).collect();
        let mut names = wordladder_core::settings::names::<PrintOptions>();
        flags.sort();
        names.sort();
        assert_eq!(flags, Vec::from_iter(&names));

        let manual = include_str!("../../../docs/printing.md");
        let stub = include_str!("../../python/python/wordladder/_native.pyi");
        let keywords = stub.split("def print(").nth(1).unwrap().split("-> bytes").next().unwrap();
        for name in names {
            assert!(manual.contains(&format!("| `--{}", name.replace('_', "-"))), "{name}");
            assert!(keywords.contains(&format!(" {name}: ")), "{name}");
        }
    }
}
