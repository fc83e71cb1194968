//! The word lists that options ask for. The latest few are kept.

use serde::Deserialize;
use wordladder_core::{
    ALL_LENGTHS, Age, Dictionary, Error, Lengths, Lexicon, ListRecipe, Moves, Rules, Word,
    WordList,
    wording::{counted, quote},
};

use crate::{failure::Failure, options::Options, parts::with_parts};

const KEPT_LISTS: usize = 6;
const BUILTIN: &str = "builtin";

/// The options that choose a list, and the rules on it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct ListSettings {
    pub language: Option<Lexicon>,
    pub dictionary: Option<Dictionary>,
    pub age: Option<Age>,
    pub top: Option<usize>,
    pub ignore_accents: bool,
    pub add: Vec<Word>,
    /// The number that the caller's array was given, or `builtin`.
    pub words: Option<String>,
    pub common_words: Option<String>,
    pub moves: Option<Moves>,
    pub avoid: Vec<Word>,
    pub common: bool,
    pub clean: bool,
}

impl ListSettings {
    const NAMES: &[&str] = &[
        "language",
        "dictionary",
        "age",
        "top",
        "ignore_accents",
        "add",
        "words",
        "common_words",
        "moves",
        "avoid",
        "common",
        "clean",
    ];

    pub fn take(options: &mut Options) -> Result<Self, Failure> {
        options.take(Self::NAMES)
    }

    pub fn recipe(&self) -> ListRecipe {
        let mut recipe = ListRecipe::default().ignore_accents(self.ignore_accents);
        (recipe.language, recipe.dictionary) = (self.language.clone(), self.dictionary);
        (recipe.age, recipe.top, recipe.add) = (self.age, self.top, self.add.clone());
        recipe
    }

    pub fn rules(&self) -> Rules {
        let rules = Rules::default().moves(self.moves.unwrap_or_default());
        rules.avoid(self.avoid.clone()).common(self.common).clean(self.clean)
    }
}

#[derive(Default)]
pub struct Lists {
    /// The latest last. Each is exactly what was asked for, so no answer depends on earlier ones.
    made: Vec<(ListSettings, Lengths, WordList)>,
    /// The caller's arrays, by number.
    given: Vec<(u32, WordList)>,
    /// The file that the page's user chose. Every question is then about that, as it was read.
    pub own: Option<WordList>,
}

impl Lists {
    /// Answers a question. A list that was used while a part was missing may have kept a wrong
    /// index, so none outlasts that.
    pub fn answer<T>(
        &mut self,
        question: impl FnOnce(&mut Self) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let outcome = with_parts(|| question(self));
        if let Err(Failure::NeedsParts { .. }) = outcome {
            self.made.clear();
        }
        outcome
    }

    /// Takes an array of the caller's. As in a file, what is no word is passed over, with a note.
    pub fn give(&mut self, id: u32, entries: Vec<String>) -> Option<String> {
        let (mut words, mut others) = (Vec::<Word>::new(), Vec::new());
        for entry in entries {
            match entry.trim().parse() {
                Ok(word) => words.push(word),
                Err(_) => others.push(entry),
            }
        }
        keep(&mut self.given, (id, words.iter().collect()));
        let example = quote(others.first()?);
        Some(format!(
            "skipped {} with more than letters, such as {example}",
            counted(others.len(), "item")
        ))
    }

    /// A list that has all that ladders from words of these lengths can need.
    pub fn get(&mut self, settings: &ListSettings, lengths: Lengths) -> Result<&WordList, Failure> {
        if let Some(ref own) = self.own {
            return Ok(own);
        }
        let lengths = match settings.words.as_deref() {
            None | Some(BUILTIN) => settings.moves.unwrap_or_default().reach(lengths),
            Some(_) => ALL_LENGTHS,
        };
        let (moves, avoid, common, clean) = Default::default();
        let settings = ListSettings { moves, avoid, common, clean, ..settings.clone() };
        let place =
            self.made.iter().rposition(|(its, held, _)| (its, held) == (&settings, &lengths));
        match place {
            Some(place) => self.made[place..].rotate_left(1),
            None => {
                let list = with_parts(|| self.make(&settings, &lengths))?;
                keep(&mut self.made, (settings, lengths, list));
            }
        }
        Ok(&self.made[self.made.len() - 1].2)
    }

    fn make(&self, settings: &ListSettings, lengths: &Lengths) -> Result<WordList, Failure> {
        let recipe = settings.recipe();
        let read = |name: &str| match name.parse() {
            Ok(id) => {
                let given = self.given.iter().rfind(|(its, _)| *its == id);
                given.map(|(_, list)| list.clone()).ok_or(Failure::NeedsList { id })
            }
            Err(_) => Ok(builtin_words(&recipe, lengths.clone())?),
        };
        let words = read(settings.words.as_deref().unwrap_or(BUILTIN))?;
        let common_words = settings.common_words.as_deref().map(read).transpose()?;
        Ok(recipe.make([words], common_words)?)
    }
}

fn keep<T>(latest: &mut Vec<T>, item: T) {
    latest.drain(..latest.len().saturating_sub(KEPT_LISTS - 1));
    latest.push(item);
}

pub fn builtin_words(recipe: &ListRecipe, lengths: Lengths) -> Result<WordList, Error> {
    // The core stops at the first part that is missing, which would fetch them one after another.
    let (lexicon, read) =
        (recipe.language.clone().unwrap_or_default(), recipe.lengths_to_read(lengths.clone()));
    for length in ALL_LENGTHS.filter(|length| read.contains(length)) {
        let names = WordList::parts_for(length, recipe.dictionary.unwrap_or_default());
        names.iter().flatten().for_each(|name| lexicon.look_for_part(name));
    }
    recipe.builtin_words(lengths)
}

#[cfg(test)]
impl Lists {
    /// An own list of these words, in which those marked with a `?` are uncommon.
    pub fn of(words: &str) -> Self {
        let list = |words: &mut dyn Iterator<Item = &str>| -> WordList {
            let words: Vec<_> = words.map(|w| w.trim_end_matches('?').parse().unwrap()).collect();
            words.iter().collect()
        };
        let common = list(&mut words.split(' ').filter(|word| !word.ends_with('?')));
        Self {
            own: Some(list(&mut words.split(' ')).with_common_words(&common)),
            ..Self::default()
        }
    }
}
