//! Opens the files that the arguments name, and puts the word list together.

use std::{
    cell::Cell,
    fs::File,
    io::{self, IsTerminal},
    path::Path,
};

use anyhow::{Context, Result, bail};
use wordladder_core::{ALL_LENGTHS, Lengths, ListOptions, Rules, Source, Word, WordList};

use crate::{
    args::{ListArgs, TextArgs},
    output::note,
};

const BUILTIN: &str = "builtin";

/// Opens files for one command.
pub struct Files<'a> {
    encoding: Option<&'a str>,
    stdin_is_taken: Cell<bool>,
}

/// A file's name for messages.
pub fn name(path: &Path) -> String {
    match path.to_string_lossy() {
        name if name == "-" => "standard input".into(),
        name => name
            .chars()
            .map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c })
            .collect(),
    }
}

impl<'a> Files<'a> {
    pub fn new(args: &'a TextArgs) -> Self {
        Self { encoding: args.encoding.as_deref(), stdin_is_taken: Cell::new(false) }
    }

    /// `-` is standard input.
    pub fn open(&self, path: &Path) -> Result<Source<'static>> {
        let source = if path == "-" {
            if self.stdin_is_taken.replace(true) {
                bail!("standard input can be read only once: give the other input as a file");
            }
            if io::stdin().is_terminal() {
                note("reading from the keyboard; end with Ctrl-D");
            }
            Source::new(io::stdin())
        } else {
            let file = File::open(path).with_context(|| format!("cannot open {}", name(path)))?;
            let size = file.metadata().map_or(0, |metadata| metadata.len());
            Source::new(file).file(&path.to_string_lossy(), size)
        };
        Ok(source.encoding(self.encoding)?)
    }

    /// Reads a file, and puts its name on any error.
    pub fn read<T>(
        &self,
        path: &Path,
        read: impl FnOnce(Source<'static>) -> Result<T, wordladder_core::Error>,
    ) -> Result<T> {
        read(self.open(path)?).with_context(|| name(path))
    }
}

pub fn file_notes(path: &Path, notes: &[String]) {
    notes.iter().for_each(|text| note(format_args!("{}: {text}", name(path))));
}

/// Builds a command's list and rules from its arguments.
pub struct Loader<'a> {
    args: &'a ListArgs,
    pub files: Files<'a>,
    /// Whether to say what each file of the list held.
    pub reports: bool,
}

impl<'a> Loader<'a> {
    pub fn new(args: &'a ListArgs) -> Self {
        Self { args, files: Files::new(&args.text), reports: false }
    }

    pub fn has_own_list(&self) -> bool {
        self.args.words.iter().any(|path| path != BUILTIN)
    }

    /// Loads what ladders from words of these `lengths` can need.
    pub fn load(&self, lengths: Lengths) -> Result<(WordList, Rules)> {
        let args = self.args;
        // The most familiar words are counted over every length.
        let lengths = if args.top.is_some() { ALL_LENGTHS } else { args.moves.reach(lengths) };
        let mut merged: Option<WordList> = None;
        for path in &args.words {
            let list = self.read_list(path, lengths.clone(), true)?;
            merged = Some(match merged {
                Some(merged) => merged.merged(&list),
                None => list,
            });
        }
        let mut list = merged.unwrap_or_else(|| WordList::english(lengths.clone()));
        if !args.add.is_empty() {
            list = list.merged(&args.add.iter().collect());
        }
        if let Some(path) = &args.common_words {
            list = list.with_common_words(&self.read_list(path, lengths.clone(), false)?);
        }
        if let Some(top) = args.top {
            list = list.with_top(top)?;
        }
        let mut rules = Rules::default();
        (rules.moves, rules.common, rules.avoid) = (args.moves, args.common, args.avoid.clone());
        for path in &args.avoid_file {
            rules.avoid.extend(self.read_words(path, lengths.clone())?);
        }
        Ok((list, rules))
    }

    /// The words of a list other than the main one.
    pub fn read_words(&self, path: &Path, lengths: Lengths) -> Result<Vec<Word>> {
        Ok(self
            .read_list(path, lengths.clone(), false)?
            .words(lengths)
            .map(|(word, _)| word)
            .collect())
    }

    fn read_list(&self, path: &Path, lengths: Lengths, is_main: bool) -> Result<WordList> {
        if path == BUILTIN {
            return Ok(WordList::english(lengths));
        }
        let mut options = ListOptions::default();
        options.lengths = lengths;
        // These flags describe one file: the main list's, where there is one.
        let is_described = is_main || !self.has_own_list();
        if is_described {
            options.format = self.args.list_format;
            options.column = self.args.column.clone();
            options.skip_capitalized = self.args.skip_capitalized;
        }
        let (list, report) = self.files.read(path, |source| WordList::read(source, &options)).inspect_err(|error| {
            if !is_described && format!("{error:#}").contains("--column") {
                note("beside --words, --column and --list-format apply only to it: head this file's column “word”");
            }
        })?;
        if self.reports {
            file_notes(path, &[report.summary()]);
        }
        file_notes(path, report.notes());
        Ok(list)
    }
}
