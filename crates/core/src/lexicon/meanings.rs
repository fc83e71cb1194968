//! What words mean.

use super::Lexicon;
use crate::{Error, Setting, Word};

/// What marks a clue as a saying to fill in.
const BLANK: &str = "__";

/// A word's meaning in one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Definition {
    /// The meaning, or `None` where the lexicon has none.
    pub text: Option<&'static str>,
    /// The word that this one is an inflected form of.
    pub base: Option<&'static str>,
}

impl Lexicon {
    /// The clue that a puzzle gives for the word.
    pub fn clue(&self, word: &Word) -> Option<&'static str> {
        self.table("clues").get(word)
    }

    /// The word's best clue for adults.
    pub fn witty_clue(&self, word: &Word) -> Option<&'static str> {
        self.table("witty-clues").all(word).next()
    }

    /// The line that names both words, where they are a linked pair in this order.
    pub fn caption(&self, from: &Word, to: &Word) -> Option<&'static str> {
        let mut links = self.table("links").all(from);
        links.find_map(|link| link.strip_prefix(to.as_str())?.strip_prefix('\t'))
    }

    /// The word's clue where that is no fill-in, or else a dictionary's gloss. An inflected form
    /// with neither takes the meaning of its base. It fails for a language that has no meanings.
    pub fn define(&self, word: &Word) -> Result<Definition, Error> {
        let glosses = self.require("glosses", "meanings", Setting::Language)?;
        let meaning = |word: &str| {
            let clue = self.table("clues").get(word).filter(|clue| !clue.contains(BLANK));
            clue.or_else(|| glosses.get(word))
        };
        // `ducked` has nothing of the bird.
        let is_verb = word.ends_with("ed") || word.ends_with("ing");
        let as_verb = |base: &str| is_verb.then(|| glosses.get(&format!("to {base}")))?;
        let base = self.base(word);
        let text = meaning(word).or_else(|| as_verb(base?)).or_else(|| meaning(base?));
        Ok(Definition { text, base })
    }
}
