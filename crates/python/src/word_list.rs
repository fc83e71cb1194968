//! The class `WordList`: how one is made, and what it holds.
//! Its other methods are in `methods`, and `_native.pyi` has its types.

use std::sync::Arc;

use pyo3::{
    prelude::*,
    sync::PyOnceLock,
    types::{PyDict, PyIterator, PyList, PyTuple, PyType},
};
use wordladder_core::{
    self as core, Dictionary, Lexicon, ListFormat, ListOptions, ListRecipe, Rules, Solver, Word,
    front_end::PuzzleRules, wording::counted,
};

use crate::{
    arguments::{self, Column, Natural, Parsed, Span, lengths},
    errors::{exception, warn},
    files,
    interrupt::interruptible,
    lists::{self, List},
    results,
    rules::{self, Given},
};

/// A set of words, and the questions that can be asked of it.
///
/// `words` is any iterable of strings, in any case, or a mapping from word to frequency. Entries
/// that are not words are skipped, with a warning. A list never changes, can be shared between
/// threads, and pickles.
///
/// Most methods take four `rules` as keywords. `moves` is any of "change" (the default), "resize"
/// and "anagram", with commas or in a list. `avoid` has words to keep ladders off. With `common`,
/// ladders pass through common words only, and with `clean`, through no coarse word.
#[pyclass(frozen, module = "wordladder")]
pub struct WordList(pub List);

#[pymethods]
impl WordList {
    #[new]
    fn new(words: &Bound<PyAny>) -> PyResult<Self> {
        Self::as_it_is(Self::list_from(words)?)
    }

    /// The built-in English list. `dictionary` is "small", "medium", "large" (the default) or "huge".
    #[classmethod]
    #[pyo3(signature = (*, dictionary=None))]
    fn english<'py>(
        class: &Bound<'py, PyType>,
        dictionary: Option<Parsed<Dictionary>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        Self::builtin(class, None, dictionary, false)
    }

    /// The built-in list of a language: "en" (the default), "fr", "de" or "es".
    ///
    /// With `ignore_accents`, a letter with accents is the same letter as without. The same
    /// arguments always give the same object.
    #[classmethod]
    #[pyo3(signature = (language=None, dictionary=None, ignore_accents=false))]
    fn builtin<'py>(
        class: &Bound<'py, PyType>,
        language: Option<Parsed<Lexicon>>,
        dictionary: Option<Parsed<Dictionary>>,
        ignore_accents: bool,
    ) -> PyResult<Bound<'py, PyAny>> {
        static OBJECTS: PyOnceLock<Py<PyDict>> = PyOnceLock::new();
        let (py, mut rules) = (class.py(), PuzzleRules::default());
        rules.language = language.map(|code| code.0).unwrap_or_default();
        rules.dictionary = dictionary.map(|size| size.0).unwrap_or_default();
        rules.ignore_accents = ignore_accents;
        let (objects, key) = (OBJECTS.get_or_init(py, || PyDict::new(py).unbind()), name(&rules));
        match objects.bind(py).get_item(key)? {
            Some(object) => Ok(object),
            None => {
                objects.bind(py).call_method1("setdefault", (key, Self(List::builtin(py, rules)?)))
            }
        }
    }

    /// Read a list from a file: lines, running words, a table, JSON or Hunspell, gzipped or not.
    ///
    /// The form is told from the file's start, unless `list_format` is "lines", "words" or "table".
    /// `column` is a table's heading, or its number from 1. `skip_capitalized` drops "Paris" and
    /// keeps "HOT".
    #[classmethod]
    #[pyo3(signature = (
        path, *, encoding=None, list_format=None, column=None, skip_capitalized=false
    ))]
    fn load(
        _class: &Bound<PyType>,
        path: &Bound<PyAny>,
        encoding: Option<&str>,
        list_format: Option<Parsed<ListFormat>>,
        column: Option<Column>,
        skip_capitalized: bool,
    ) -> PyResult<Self> {
        let mut options = ListOptions::default();
        options.format = list_format.map(|format| format.0);
        options.column = column.map(|column| column.0);
        options.skip_capitalized = skip_capitalized;
        options.affixes = files::affixes_beside(path)?;
        let (list, report) =
            files::read(path, encoding, |source| core::WordList::read(source, &options))?;
        warn(path.py(), report.advice().to_vec())?;
        Self::as_it_is(list)
    }

    /// A new list, with these changes in this order.
    ///
    /// `add` puts words in. `language` says whose coarse words and word forms apply, and
    /// `ignore_accents` makes a letter with accents the same as without. `common_words` says which
    /// words are common, and `top` keeps only so many of the most familiar ones common. `add` and
    /// `common_words` take whatever WordList() takes.
    #[pyo3(signature = (
        *, add=None, language=None, ignore_accents=false, common_words=None, top=None
    ))]
    fn customized(
        &self,
        py: Python,
        add: Option<&Bound<PyAny>>,
        language: Option<Parsed<Lexicon>>,
        ignore_accents: bool,
        common_words: Option<&Bound<PyAny>>,
        top: Option<Natural>,
    ) -> PyResult<Self> {
        let added = add.map(Self::list_from).transpose()?;
        let common = common_words.map(Self::list_from).transpose()?;
        let mut recipe = ListRecipe::default().ignore_accents(ignore_accents);
        (recipe.language, recipe.top) = (language.map(|code| code.0), top.map(|top| top.0));
        let original = self.lend(py);
        let lists = || [core::WordList::clone(&original)].into_iter().chain(added);
        Ok(Self(List::own(py.detach(|| recipe.make(lists(), common)).map_err(exception)?)))
    }

    /// The words by code point: all, or those of a `length`, the `common` ones or the `clean` ones.
    ///
    /// With an `age` of 7, 9 or 12, only the words that such a child reads are common.
    #[pyo3(signature = (*, length=None, common=false, clean=false, age=None))]
    fn words<'py>(
        &self,
        py: Python<'py>,
        length: Option<Span>,
        common: bool,
        clean: bool,
        age: Option<Natural>,
    ) -> PyResult<Bound<'py, PyList>> {
        let list = self.0.for_age(py, arguments::age(age)?)?.shared.lend(py);
        let rules = Rules::default().common(common).clean(clean);
        let words = interruptible(py, move |stop| {
            stop.collect(list.restricted(&rules).words(lengths(length)).map(|(word, _)| word))
        })?;
        results::words(py, &words)
    }

    /// Whether the word is vulgar or hateful in the list's language. A list that names no
    /// language has the English ones.
    fn is_coarse(&self, py: Python, word: Parsed<Word>) -> bool {
        self.lend(py).is_coarse(&word.0)
    }

    /// What a word means, as a Definition. Only English has meanings.
    fn define<'py>(&self, py: Python<'py>, word: Parsed<Word>) -> PyResult<Bound<'py, PyAny>> {
        let meaning = self.0.rules(py).language.define(self.lend(py).headword(&word.0));
        results::definition(py, &word.0, meaning.map_err(exception)?)
    }

    /// A word's spellings and their sounds, as Sounds, or None where they are not known. Only
    /// English has them.
    fn sounds<'py>(
        &self,
        py: Python<'py>,
        word: Parsed<Word>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let language = self.0.rules(py).language;
        language
            .require_sounds(wordladder_core::front_end::Setting::Language)
            .map_err(exception)?;
        language.sounds(&word.0).map(|its| results::sounds(py, its)).transpose()
    }

    /// The topics that `generate` takes as a `theme`.
    fn themes(&self, py: Python) -> PyResult<Vec<&'static str>> {
        Ok(self.0.rules(py).language.themes().map_err(exception)?.collect())
    }

    fn __len__(&self) -> usize {
        self.0.shared.len
    }

    fn __contains__(&self, word: &Bound<PyAny>) -> bool {
        word.extract().is_ok_and(|Parsed(parsed)| self.lend(word.py()).contains(&parsed))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.words(py, None, false, false, None)?.try_iter()
    }

    fn __repr__(&self) -> String {
        format!("<WordList of {}>", counted(self.__len__(), "word"))
    }

    /// A built-in list goes by name, so that sending it to a worker costs nothing.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let (class, list) = (py.get_type::<Self>(), self.lend(py));
        match self.0.is_builtin {
            true => (class.getattr("builtin")?, name(&self.0.rules(py))).into_pyobject(py),
            false => {
                (class.getattr("_restore")?, (py.detach(|| list.snapshot()),)).into_pyobject(py)
            }
        }
    }

    /// Stored pickles call this by name, so it can never be renamed.
    #[classmethod]
    fn _restore(class: &Bound<PyType>, snapshot: &str) -> PyResult<Self> {
        let list = class.py().detach(|| core::WordList::restore(snapshot));
        Ok(Self(List::own(list.map_err(exception)?)))
    }
}

/// The arguments of `builtin` that give the list of these rules.
fn name(rules: &PuzzleRules) -> (&'static str, &'static str, bool) {
    (rules.language.code(), rules.dictionary.name(), rules.ignore_accents)
}

impl WordList {
    pub fn lend(&self, py: Python) -> Arc<core::WordList> {
        self.0.shared.lend(py)
    }

    /// The default recipe only marks the coarse and unfit words.
    fn as_it_is(list: core::WordList) -> PyResult<Self> {
        Ok(Self(List::own(ListRecipe::default().make([list], None).map_err(exception)?)))
    }

    /// A `WordList` keeps its familiarity, which its words alone would lose.
    fn list_from(words: &Bound<PyAny>) -> PyResult<core::WordList> {
        match words.cast::<Self>() {
            Ok(list) => Ok(core::WordList::clone(&list.get().lend(words.py()))),
            Err(_) => lists::from_iterable(words),
        }
    }

    #[inline]
    pub fn ask<T: Send>(
        &self,
        py: Python,
        rules: Option<&Given>,
        ask: impl FnOnce(&Solver) -> T + Send,
    ) -> PyResult<T> {
        Ok(self.0.shared.ask(py, &rules::parse(rules)?, ask))
    }
}
