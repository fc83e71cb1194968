//! Arguments that several commands share.

use std::{ops::RangeInclusive, path::PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::{Arg, Args, ValueEnum, builder::TypedValueParser};
use wordladder_core::{
    Age, Dictionary, Lengths, Lexicon, ListFormat, MAX_LETTERS, Method, Moves, Word, wording,
};

#[derive(Args)]
#[command(next_help_heading = "Word list")]
pub struct ListArgs {
    /// The language of the built-in list, or of your own [default: en]
    #[arg(long, value_name = "CODE", value_parser = language())]
    pub language: Option<Lexicon>,

    /// How many English words count as rungs [default: large]
    #[arg(long, value_name = "SIZE", value_parser = named::<Dictionary>(Dictionary::ALL.iter().map(|size| size.name())))]
    pub dictionary: Option<Dictionary>,

    /// Use this list, not the built-in one. Repeat it to merge lists; `-` is standard input, and
    /// `builtin` the built-in list
    #[arg(long, value_name = "FILE")]
    pub words: Vec<PathBuf>,

    /// Which words of the list are common; takes `builtin` too
    #[arg(long, value_name = "FILE")]
    pub common_words: Option<PathBuf>,

    /// Only the N most familiar words are common
    #[arg(long, value_name = "N")]
    pub top: Option<usize>,

    /// Put words into the list
    #[arg(long, value_name = "WORD", value_delimiter = ',')]
    pub add: Vec<Word>,

    /// Keep ladders off these words
    #[arg(long, value_name = "WORD", value_delimiter = ',')]
    pub avoid: Vec<Word>,

    /// Keep ladders off the words of this list
    #[arg(long, value_name = "FILE")]
    pub avoid_file: Vec<PathBuf>,

    /// Use common words only; the ends that you name are exempt
    #[arg(long)]
    pub common: bool,

    /// Use no vulgar or hateful word; the ends that you name are exempt
    #[arg(long)]
    pub clean: bool,

    /// Count a letter with accents as the same letter without
    #[arg(long)]
    pub ignore_accents: bool,

    /// Any of change, resize (add or drop a letter), anagram, sound and chunk, with commas [default: change]
    #[arg(long, value_name = "LIST")]
    pub moves: Option<Moves>,

    #[command(flatten)]
    pub text: TextArgs,

    /// The form of the list, where the one told from its start is wrong
    #[arg(long, value_name = "FORM", value_parser = named::<ListFormat>(["lines", "words", "table"]))]
    pub list_format: Option<ListFormat>,

    /// A table's column of words, by heading or by number from 1
    #[arg(long, value_name = "NAME-OR-NUMBER")]
    pub column: Option<String>,

    /// Drop names such as Paris from the list; HOT stays
    #[arg(long)]
    pub skip_capitalized: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Reading files")]
pub struct TextArgs {
    /// The encoding of files that have no byte-order mark, such as latin1 [default: utf-8]
    #[arg(long, value_name = "LABEL")]
    pub encoding: Option<String>,
}

#[derive(Args)]
pub struct AgeArgs {
    /// Only words that a child of this age reads, and that a teacher would print, are common
    #[arg(long = "age", value_name = "YEARS", value_parser = age())]
    pub years: Option<Age>,
}

#[derive(Args)]
pub struct BomArgs {
    /// Start CSV with a byte-order mark, which Excel needs for accents
    #[arg(long)]
    bom: bool,
}

impl BomArgs {
    pub fn check(&self, is_csv: bool) -> Result<()> {
        ensure!(is_csv || !self.bom, "--bom is for CSV: add --format csv");
        Ok(())
    }

    /// What goes before the header.
    pub fn mark(&self) -> &'static str {
        if self.bom { "\u{feff}" } else { "" }
    }
}

#[derive(Args)]
pub struct ThreadArgs {
    /// How many threads to use [default: one for each core]
    #[arg(long = "threads", value_name = "N", value_parser = positive)]
    pub count: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum TextOrJson {
    Text,
    Json,
}

/// A value that the core parses, with its names known to help and completions.
pub fn named<T>(names: impl IntoIterator<Item = &'static str>) -> impl TypedValueParser<Value = T>
where
    T: std::str::FromStr<Err = wordladder_core::Error> + Clone + Send + Sync + 'static,
{
    clap::builder::PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}

/// Keeps `-h` short: it lists these flags, and leaves the others to `--help`.
pub fn brief(flags: &'static str) -> impl Fn(Arg) -> Arg {
    move |arg| {
        let is_listed = |name| flags.split(' ').any(|flag| flag == name);
        let is_hidden = arg.get_long().is_some_and(|name| !is_listed(name));
        arg.hide_short_help(is_hidden)
    }
}

pub fn age() -> impl TypedValueParser<Value = Age> {
    named(["7", "9", "12"])
}

pub fn language() -> impl TypedValueParser<Value = Lexicon> {
    named(Lexicon::all().map(|lexicon| lexicon.code()))
}

pub fn method() -> impl TypedValueParser<Value = Method> {
    named(Method::ALL.iter().map(|method| method.name()))
}

pub fn positive(text: &str) -> Result<usize> {
    text.parse().ok().filter(|&number| number > 0).context("give a whole number from 1")
}

pub fn range(text: &str) -> Result<RangeInclusive<usize>> {
    wording::range(text).context("give a number from 1, or a range from low to high such as 5-6")
}

pub fn lengths(text: &str) -> Result<Lengths> {
    match range(text)? {
        lengths if *lengths.end() <= MAX_LETTERS => Ok(lengths),
        _ => bail!("a word has {MAX_LETTERS} letters at most"),
    }
}
