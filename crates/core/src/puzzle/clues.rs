//! Where a puzzle's clues come from.

use std::{collections::BTreeMap, sync::Arc};

use hashbrown::HashMap;
use serde::{Deserialize, Deserializer};

use crate::{
    Error, Lexicon, Note, Remedy, Setting, Word, WordList, lexicon::Table, wording::listed,
};

/// The user's own clues, which come before a lexicon's. Of two for one word, the first counts.
///
/// ```
/// # use wordladder_core::Clues;
/// let clues: Clues = [("chat".parse()?, "Il miaule".to_owned())].into_iter().collect();
/// # Ok::<(), wordladder_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Clues(Arc<Vec<(Word, String)>>);

impl FromIterator<(Word, String)> for Clues {
    fn from_iter<I: IntoIterator<Item = (Word, String)>>(clues: I) -> Self {
        Self(Arc::new(clues.into_iter().collect()))
    }
}

/// From an object of word and clue.
impl<'de> Deserialize<'de> for Clues {
    fn deserialize<D: Deserializer<'de>>(given: D) -> Result<Self, D::Error> {
        Ok(BTreeMap::<Word, String>::deserialize(given)?.into_iter().collect())
    }
}

/// The clues of one run.
#[derive(Clone)]
pub(super) struct ClueBook<'a> {
    list: &'a WordList,
    own: HashMap<Word, String>,
    builtin: Table,
}

impl<'a> ClueBook<'a> {
    /// `None` where no clues are wanted. Beside the user's `own`, those of the lexicon serve
    /// unasked only where the list is known to be in its language.
    pub fn new(
        list: &'a WordList,
        builtin: bool,
        own: Option<&Clues>,
    ) -> Result<Option<Self>, Error> {
        let builtin = match (builtin, own, list.lexicon()) {
            (false, None, _) => return Ok(None),
            (false, _, lexicon) => lexicon.map(|its| its.table("clues")).unwrap_or_default(),
            (true, _, lexicon) => Self::of_lexicon(&lexicon.cloned().unwrap_or_default())?,
        };
        let own = own.iter().flat_map(|clues| clues.0.iter().rev());
        let own = own.map(|(word, clue)| (list.spelling(word).into_owned(), clue.clone()));
        Ok(Some(Self { list, own: own.collect(), builtin }))
    }

    fn of_lexicon(lexicon: &Lexicon) -> Result<Table, Error> {
        lexicon.require("clues", "built-in clues", Setting::Clues).map_err(|error| match error {
            Error::Refused(note) => note.remedy(own_clues()).into(),
            other => other,
        })
    }

    pub fn get(&self, word: &Word) -> Option<&str> {
        let builtin = || self.builtin.get(self.list.headword(word));
        self.own.get(word).map(String::as_str).or_else(builtin)
    }

    pub fn for_ladder(&self, ladder: &[Word]) -> Vec<Option<String>> {
        ladder.iter().map(|word| self.get(word).map(str::to_owned)).collect()
    }
}

fn own_clues() -> Remedy {
    Remedy::using(Setting::ClueFile).detail("to give your own")
}

/// Names the words that had to go without a clue, if any did.
pub(super) fn unclued_note<'w>(words: impl Iterator<Item = &'w Word>) -> Option<Note> {
    Some(Note::new(format!("no clue for {}", listed(words)?)).remedy(own_clues()))
}
