//! Makes core lists: from Python's values, from the word data, and under a puzzle's rules.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pyo3::{prelude::*, types::PyMapping};
use wordladder_core::{
    ALL_LENGTHS, Age, ListOptions, ListRecipe, Note, Puzzle, Rules, Source, Word, WordList,
    front_end::PuzzleRules,
    wording::{grouped, quote},
};

use crate::{
    arguments::{items, text},
    errors::{exception, warn},
    interrupt::released_unless,
    rules::{self, Given},
    shared::SharedList,
};

/// A list of up to this many words is made in about a millisecond.
const FEW_WORDS: usize = 50_000;

/// A list, and whether the word data alone can make it again.
#[derive(Clone)]
pub struct List {
    pub shared: Arc<SharedList>,
    pub is_builtin: bool,
}

impl List {
    pub fn own(list: WordList) -> Self {
        Self { shared: Arc::new(SharedList::new(list)), is_builtin: false }
    }

    /// Each built-in list is made once. `rules` name it, apart from their moves.
    pub fn builtin(py: Python, rules: PuzzleRules) -> PyResult<Self> {
        static MADE: Mutex<Vec<(PuzzleRules, List)>> = Mutex::new(Vec::new());
        // It is locked only for a moment, and with the GIL, so a fork never finds it locked.
        let made = || -> MutexGuard<_> { MADE.lock().unwrap_or_else(PoisonError::into_inner) };
        if let Some((_, list)) = made().iter().find(|(its, _)| *its == rules) {
            return Ok(list.clone());
        }
        let mut recipe = ListRecipe::default();
        rules.apply(&mut recipe, &mut None).map_err(exception)?;
        let list = py.detach(|| recipe.builtin_list(ALL_LENGTHS)).map_err(exception)?;
        let list = Self { is_builtin: true, ..Self::own(list) };
        made().push((rules, list.clone()));
        Ok(list)
    }

    /// The language, the dictionary and the rest, as a puzzle would record them.
    pub fn rules(&self, py: Python) -> PuzzleRules {
        self.shared.ask(py, &Default::default(), PuzzleRules::of)
    }

    pub fn for_age(&self, py: Python, age: Option<Age>) -> PyResult<Self> {
        let mut rules = PuzzleRules::default();
        rules.age = age;
        self.under(py, &rules)
    }

    /// The list and the rules for a call, once they have taken on what its `rows` record.
    pub fn honouring(
        &self,
        py: Python,
        rows: &[Puzzle],
        given: Option<&Given>,
    ) -> PyResult<(Self, Rules)> {
        let (mut rules, mut moves) = rules::with_moves(given)?;
        let (recorded, common) = Puzzle::shared_rules(rows).map_err(exception)?;
        recorded.apply(&mut ListRecipe::default(), &mut moves).map_err(exception)?;
        rules.common |= common;
        Ok((self.under(py, &recorded)?, rules.moves(moves.unwrap_or_default())))
    }

    /// The same words under further rules. It is an error where the list has others already.
    fn under(&self, py: Python, further: &PuzzleRules) -> PyResult<Self> {
        let (mut rules, list) = (self.rules(py), self.shared.lend(py));
        let mut recipe = ListRecipe::default();
        if !self.is_builtin {
            (recipe.language, recipe.dictionary) =
                (list.lexicon().cloned(), Some(rules.dictionary));
        }
        for stated in [&rules, further] {
            stated.apply(&mut recipe, &mut None).map_err(exception)?;
        }
        let before = rules.clone();
        rules.language = recipe.language.clone().unwrap_or_default();
        rules.dictionary = recipe.dictionary.take().unwrap_or_default();
        (rules.ignore_accents, rules.age) = (recipe.ignore_accents, recipe.age);
        (rules.top, rules.add) = (recipe.top, recipe.add.clone());
        if rules == before {
            Ok(self.clone())
        } else if self.is_builtin {
            Self::builtin(py, rules)
        } else {
            recipe.top = recipe.top.filter(|_| before.top.is_none());
            py.detach(|| recipe.make([WordList::clone(&list)], None))
                .map(Self::own)
                .map_err(exception)
        }
    }
}

/// Skips the entries that are not words, as the reading of a file does.
pub fn from_iterable(entries: &Bound<PyAny>) -> PyResult<WordList> {
    let (mut words, mut skipped, mut example) = (Vec::<Word>::new(), 0, None);
    for entry in items(entries, "a list of words")? {
        let entry = entry?;
        let entry = text(&entry)?.to_string_lossy();
        match entry.parse() {
            Ok(word) => words.push(word),
            Err(_) if entry.trim().is_empty() => {}
            Err(_) => {
                skipped += 1;
                example.get_or_insert_with(|| quote(&entry));
            }
        }
    }
    let note = example.map(|example| match skipped {
        1 => format!("skipped {example}, which is not a word"),
        _ => format!("skipped {} entries that are not words, such as {example}", grouped(skipped)),
    });
    warn(entries.py(), note)?;
    let plain =
        || released_unless(entries.py(), words.len() <= FEW_WORDS, || words.iter().collect());
    Ok(from_mapping(entries)?.unwrap_or_else(plain))
}

/// Reads a mapping as a JSON file is read. `None` leaves the keys as a plain list, which is what
/// the first release made of every mapping.
fn from_mapping(entries: &Bound<PyAny>) -> PyResult<Option<WordList>> {
    let py = entries.py();
    let Ok(mapping) = entries.cast::<PyMapping>() else { return Ok(None) };
    let json = py.import("wordladder._rows")?.call_method1("scores_json", (mapping,))?;
    let Some(json) = json.extract::<Option<&str>>()? else { return Ok(None) };
    let read = py.detach(|| WordList::read(Source::new(json.as_bytes()), &ListOptions::default()));
    let (list, notes) = match read {
        Ok((list, report)) => (Some(list), report.advice().to_vec()),
        Err(_) => {
            (None, vec![Note::new("not every value is a number, so only the keys were read")])
        }
    };
    warn(py, notes).map(|()| list)
}
