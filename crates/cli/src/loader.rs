//! Turns the flags for lists into a list and its rules.

use std::{cell::Cell, path::Path};

use anyhow::{Context, Result};
use wordladder_core::{
    Clues, Error, Lengths, ListOptions, ListRecipe, Moves, Puzzle, Question, Rules, Word, WordList,
    front_end::Setting,
};

use crate::{
    args::{ListArgs, ThreadArgs},
    input::{Files, affixes_beside},
    messages::{advise, file_advice, file_notes, name, note},
};

const BUILTIN: &str = "builtin";

/// Builds a command's list and rules from its arguments.
pub struct Loader<'a> {
    args: &'a ListArgs,
    pub files: Files<'a>,
    pub recipe: ListRecipe,
    /// `None` where neither the user nor a file names any.
    pub moves: Option<Moves>,
    common: bool,
    /// Whether to say what each file of the list held.
    pub reports: bool,
    threads: Option<usize>,
    /// A second reading of the files gives no notes.
    is_rereading: Cell<bool>,
}

impl<'a> Loader<'a> {
    pub fn new(args: &'a ListArgs) -> Self {
        let mut recipe = ListRecipe::default().ignore_accents(args.ignore_accents);
        (recipe.language, recipe.add) = (args.language.clone(), args.add.clone());
        (recipe.dictionary, recipe.top) = (args.dictionary, args.top);
        let (files, moves, common) = (Files::new(&args.text), args.moves, args.common);
        let is_rereading = false.into();
        Self { args, files, recipe, moves, common, reports: false, threads: None, is_rereading }
    }

    pub fn threads(self, threads: &ThreadArgs) -> Self {
        Self { threads: threads.count, ..self }
    }

    pub fn has_own_list(&self) -> bool {
        self.args.words.iter().any(|path| path != BUILTIN)
    }

    pub fn moves(&self) -> Moves {
        self.moves.unwrap_or_default()
    }

    /// Reads a file of pairs or of puzzles.
    pub fn read_pairs(&self, path: &Path) -> Result<Vec<Puzzle>> {
        let (pairs, notes) = self.files.read(path, Puzzle::read_all)?;
        file_advice(path, &notes);
        Ok(pairs)
    }

    pub fn read_clues(&self, path: &Path) -> Result<Clues> {
        let (clues, advice) = self.files.read(path, Clues::read)?;
        file_advice(path, &advice);
        Ok(clues)
    }

    /// Takes on the rules that the rows of this file record.
    pub fn honour(&mut self, path: &Path, rows: &[Puzzle]) -> Result<()> {
        let (rules, common) = Puzzle::shared_rules(rows).with_context(|| name(path))?;
        self.common |= common;
        rules.apply(&mut self.recipe, &mut self.moves).with_context(|| name(path))
    }

    /// Loads what ladders from words of these `lengths` can need.
    pub fn load(&self, lengths: Lengths) -> Result<(WordList, Rules)> {
        self.load_only(self.moves().reach(lengths))
    }

    /// Loads what the answer to one question can need, which may take a second reading.
    pub fn load_for(&self, question: &Question) -> Result<(WordList, Rules)> {
        match self.has_own_list() && self.can_read_again() {
            true => question.load(self.moves(), |lengths| {
                self.load_only(lengths).inspect(|_| self.is_rereading.set(true))
            }),
            false => self.load(question.lengths()),
        }
    }

    /// Loads other lengths, with no notes, unless a list came from a stream.
    pub fn load_again(&self, lengths: Lengths) -> Option<Result<(WordList, Rules)>> {
        self.is_rereading.set(true);
        self.can_read_again().then(|| self.load_only(lengths))
    }

    fn can_read_again(&self) -> bool {
        let ListArgs { words, common_words, avoid_file, .. } = self.args;
        let mut paths = words.iter().chain(common_words).chain(avoid_file);
        paths.all(|path| path == BUILTIN || (path != "-" && path.is_file()))
    }

    fn load_only(&self, lengths: Lengths) -> Result<(WordList, Rules)> {
        let args = self.args;
        let lengths = self.recipe.lengths_to_read(lengths);
        let read = |path: &Path, is_main| self.read_list(path, lengths.clone(), is_main);
        let lists = match &args.words[..] {
            [] => vec![read(BUILTIN.as_ref(), true)?],
            paths => paths.iter().map(|path| read(path, true)).collect::<Result<_>>()?,
        };
        let common_words = args.common_words.as_deref().map(|path| read(path, false));
        let list = self.recipe.make(lists, common_words.transpose()?)?;

        let mut rules = Rules::default().moves(self.moves()).common(self.common).clean(args.clean);
        rules.avoid = args.avoid.clone();
        for path in &args.avoid_file {
            rules.avoid.extend(self.read_words(path, lengths.clone())?);
        }
        for word in args.avoid.iter().filter(|_| !self.is_rereading.get()) {
            list.doubt_about_avoided(word).iter().for_each(advise);
        }
        Ok((list, rules))
    }

    /// The words of a list other than the main one.
    pub fn read_words(&self, path: &Path, lengths: Lengths) -> Result<Vec<Word>> {
        let list = self.read_list(path, lengths.clone(), false)?;
        Ok(list.words(lengths).map(|(word, _)| word).collect())
    }

    fn read_list(&self, path: &Path, lengths: Lengths, is_main: bool) -> Result<WordList> {
        if path == BUILTIN {
            return Ok(self.recipe.builtin_words(lengths)?);
        }
        let mut options = ListOptions::default();
        (options.lengths, options.threads) = (lengths, self.threads);
        options.affixes = affixes_beside(path)?;
        // These flags describe one file: the main list's, where there is one.
        let is_described = is_main || !self.has_own_list();
        if is_described {
            options.format = self.args.list_format;
            options.column = self.args.column.clone();
            options.skip_capitalized = self.args.skip_capitalized;
        }
        let read = self.files.read(path, |source| WordList::read(source, &options));
        if !is_described && read.as_ref().is_err_and(asks_for_column) {
            note(
                "beside --words, --column and --list-format apply only to it: \
                 head this file's column “word”",
            );
        }
        let (list, report) = read?;
        if !self.is_rereading.get() {
            file_notes(path, self.reports.then(|| report.summary()));
            file_advice(path, report.advice());
        }
        Ok(list)
    }
}

fn asks_for_column(error: &anyhow::Error) -> bool {
    let Some(Error::Refused(note)) = error.downcast_ref() else { return false };
    note.remedies.iter().any(|remedy| remedy.setting == Setting::Column)
}
