//! Where a puzzle's clues come from, and which of a word's clues comes next.

use std::{cell::RefCell, collections::BTreeMap, str::FromStr, sync::Arc};

use hashbrown::HashMap;
use serde::{Deserialize, Deserializer, Serialize, de::Error as _};
use serde_json::Value;

use super::row::Puzzle;
use crate::{
    Error, Note, Remedy, Setting, Word, WordList,
    lexicon::Table,
    wording::{listed, quote},
};

/// Who the built-in clues are written for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ClueStyle {
    /// A meaning that a child can read.
    #[default]
    Plain,
    /// For adults: a second sense, a saying, now and then a pun.
    Witty,
}

impl FromStr for ClueStyle {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name.trim().to_lowercase().as_str() {
            "plain" => Ok(Self::Plain),
            "witty" => Ok(Self::Witty),
            _ => Err(Error::refused(format!("{} is not a style: use plain or witty", quote(name)))),
        }
    }
}

/// The user's own clues, which come before a lexicon's. Several for one word take turns.
///
/// ```
/// # use wordladder_core::Clues;
/// let clues: Clues = [("chat".parse()?, "Il miaule".to_owned())].into_iter().collect();
/// # Ok::<(), wordladder_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Clues(Arc<Vec<(Word, String)>>);

impl Clues {
    /// Every clue with its word, in the order that they were given.
    pub fn as_slice(&self) -> &[(Word, String)] {
        &self.0
    }
}

impl FromIterator<(Word, String)> for Clues {
    fn from_iter<I: IntoIterator<Item = (Word, String)>>(clues: I) -> Self {
        Self(Arc::new(clues.into_iter().collect()))
    }
}

/// From an object that has a clue, or a list of clues, for each word.
impl<'de> Deserialize<'de> for Clues {
    fn deserialize<D: Deserializer<'de>>(given: D) -> Result<Self, D::Error> {
        let mut all = Vec::new();
        for (word, clues) in BTreeMap::<Word, Value>::deserialize(given)? {
            let clues = if clues.is_array() { clues } else { vec![clues].into() };
            let clues = Vec::<String>::deserialize(clues).map_err(D::Error::custom)?;
            all.extend(clues.into_iter().map(|clue| (word.clone(), clue)));
        }
        Ok(Self(all.into()))
    }
}

impl Puzzle {
    /// Whether it holds anything that the user may have written, and that making it again would not
    /// bring back: a column, an end, or a caption or clue that is neither built in nor in `known`.
    pub fn has_own_writing(&self, known: &Clues) -> bool {
        let lexicon = &self.rules.language;
        // Where accents are ignored, a word is not spelt as its table has it.
        let has = |tables: [&str; 2], word: &Word, is_it: &dyn Fn(&str) -> bool| {
            tables.into_iter().map(|name| lexicon.table(name)).any(|table| {
                table.all(word).any(is_it)
                    || (self.rules.ignore_accents && table.rows().any(|(_, row)| is_it(row)))
            })
        };
        let is_built_in = |caption: &String| {
            let is_it = |row: &str| row.split_once('\t').is_some_and(|(_, its)| its == caption);
            [self.from(), self.to()]
                .into_iter()
                .any(|end| has(["links", "chain-links"], end, &is_it))
        };
        let is_known = |(word, clue): (&Word, &Option<String>)| {
            clue.as_ref().is_none_or(|clue| {
                has(TABLES, word, &|its| its == clue) || known.0.iter().any(|(_, its)| its == clue)
            })
        };
        !self.extra.is_empty()
            || self.other_ends.is_some()
            || self.clues.len() > self.ladder.len()
            || !self.caption.iter().all(is_built_in)
            || !self.ladder.iter().zip(&self.clues).all(is_known)
    }
}

const WITTY: &str = "witty-clues";

/// The lexicon's tables of clues, in every style.
pub(super) const TABLES: [&str; 2] = ["clues", WITTY];

/// The clues of one run. It remembers those that it has given, so that a word's clues take turns.
#[derive(Clone)]
pub(super) struct ClueBook<'a> {
    list: &'a WordList,
    own: HashMap<Word, Vec<String>>,
    /// Those of the style that was asked for.
    builtin: Table,
    /// For words that the style lacks. A page prints no clue for an end, so any may be one.
    plain: Table,
    /// Whether a word may have several clues.
    has_several: bool,
    /// How often each clue has stood by a blank rung, and how often by an end.
    uses: RefCell<HashMap<String, [u32; 2]>>,
}

impl<'a> ClueBook<'a> {
    /// `None` where no clues are wanted. Beside the user's `own`, those of the lexicon serve
    /// unasked only where the list is known to be in its language.
    pub fn new(
        list: &'a WordList,
        style: Option<ClueStyle>,
        own: Option<&Clues>,
    ) -> Result<Option<Self>, Error> {
        let lexicon = list.lexicon().cloned().unwrap_or_default();
        let builtin = match (style, own) {
            (None, None) => return Ok(None),
            (None, Some(_)) => list.lexicon().map(|its| its.table("clues")).unwrap_or_default(),
            (Some(ClueStyle::Witty), _) => {
                lexicon.require(WITTY, "witty clues", Setting::ClueStyle)?
            }
            (Some(ClueStyle::Plain), _) => lexicon
                .require("clues", "built-in clues", Setting::Clues)
                .map_err(|error| match error {
                    Error::Refused(note) => note.remedy(own_clues()).into(),
                    other => other,
                })?,
        };
        let plain = if style == Some(ClueStyle::Witty) { lexicon.table("clues") } else { builtin };
        let mut by_word = HashMap::<_, Vec<_>>::new();
        for (word, clue) in own.iter().flat_map(|clues| clues.0.iter()) {
            by_word.entry(list.spelling(word).into_owned()).or_default().push(clue.clone());
        }
        let has_several =
            style == Some(ClueStyle::Witty) || by_word.values().any(|its| its.len() > 1);
        Ok(Some(Self { list, own: by_word, builtin, plain, has_several, uses: RefCell::default() }))
    }

    /// A word's clues of the user's, or else of the style.
    fn choices(&self, word: &Word) -> Vec<&str> {
        match self.own.get(word) {
            Some(own) => own.iter().map(String::as_str).collect(),
            None => self.builtin.all(self.list.headword(word)).collect(),
        }
    }

    /// The first clue of a word that may be a blank rung.
    pub fn get(&self, word: &Word) -> Option<&str> {
        let builtin = || self.builtin.get(self.list.headword(word));
        self.own.get(word).map(|own| own[0].as_str()).or_else(builtin)
    }

    /// The first clue of any style.
    pub fn any(&self, word: &Word) -> Option<&str> {
        self.get(word).or_else(|| self.plain.get(self.list.headword(word)))
    }

    /// How many of the word's clues have stood by no blank rung, where some word has several.
    pub fn left(&self, word: &Word) -> Option<usize> {
        let uses = self.uses.borrow();
        let is_new = |clue: &&str| uses.get(*clue).is_none_or(|[printed, _]| *printed == 0);
        self.has_several.then(|| self.choices(word).into_iter().filter(is_new).count())
    }

    /// Whether a clue of one blank rung could name another, where some word has several.
    pub fn may_spoil(&self, ladder: &[Word]) -> bool {
        let mut clues = blanks(ladder).iter().flat_map(|word| self.choices(word));
        self.has_several && clues.any(|clue| spoils(clue, ladder))
    }

    /// Counts the clues of a puzzle that was made earlier.
    pub fn remember(&self, clues: &[Option<String>]) {
        for (at, clue) in clues.iter().enumerate() {
            let Some(clue) = clue else { continue };
            let is_end = at == 0 || at + 1 == clues.len();
            self.uses.borrow_mut().entry_ref(clue).or_default()[usize::from(is_end)] += 1;
        }
    }

    /// For each word, the clue that has been used least. An end takes them from the last, which
    /// leaves the best for the rungs.
    pub fn for_ladder(&self, ladder: &[Word]) -> Vec<Option<String>> {
        let least_used = |(at, word): (usize, &Word)| {
            let (mut choices, uses) = (self.choices(word), self.uses.borrow());
            let is_end = at == 0 || at + 1 == ladder.len();
            let wear = |clue: &&str| {
                let [printed, by_ends] = uses.get(*clue).copied().unwrap_or_default();
                if is_end {
                    [printed + by_ends, 0, 0]
                } else {
                    [printed, spoils(clue, ladder).into(), by_ends]
                }
            };
            if is_end && !self.own.contains_key(word) {
                choices.reverse();
            }
            choices.into_iter().min_by_key(wear).or_else(|| self.any(word)).map(str::to_owned)
        };
        let clues: Vec<_> = ladder.iter().enumerate().map(least_used).collect();
        self.remember(&clues);
        clues
    }
}

fn blanks(ladder: &[Word]) -> &[Word] {
    ladder.get(1..ladder.len() - 1).unwrap_or_default()
}

/// Whether the clue has a blank rung among its words.
fn spoils(clue: &str, ladder: &[Word]) -> bool {
    let is_blank = |token: &str| blanks(ladder).iter().any(|word| word.eq_ignore_ascii_case(token));
    clue.split(|c: char| !c.is_alphabetic()).any(is_blank)
}

fn own_clues() -> Remedy {
    Remedy::using(Setting::ClueFile).detail("to give your own")
}

/// Names the words that had to go without a clue, if any did.
pub(super) fn unclued_note<'w>(words: impl Iterator<Item = &'w Word>) -> Option<Note> {
    Some(Note::new(format!("no clue for {}", listed(words)?)).remedy(own_clues()))
}
