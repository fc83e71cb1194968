//! The forms of one word, such as `bake` and `baked`. Two of them make a dull puzzle.

use super::{Lexicon, Table};
use crate::Word;

/// In any language, words that share this many first letters and differ in no more than
/// `MAX_ENDING` are taken to share a stem.
const MIN_STEM: usize = 4;
const MAX_ENDING: usize = 3;

/// Tells forms of one word from different words.
#[derive(Clone)]
pub(crate) struct Forms {
    /// Each irregular form, with all the words of its group.
    irregular: Table,
    /// Each regular ending, with what it may have replaced.
    endings: Vec<(&'static str, &'static str)>,
    /// Each inflected form, with its base.
    bases: Table,
}

impl Lexicon {
    /// The word that this one is an inflected form of: `mouse` for `mice`.
    pub fn base(&self, word: &Word) -> Option<&'static str> {
        self.table("bases").get(word)
    }

    /// Whether the word is neither an inflected form nor a function word such as `than`.
    pub(crate) fn is_plain(&self, word: &Word) -> bool {
        self.base(word).is_none() && !self.table("function-words").contains(word)
    }

    pub(crate) fn forms(&self) -> Forms {
        let endings = self.table("endings").rows().flat_map(|(ending, replaced)| {
            replaced.split(' ').map(move |replaced| (ending, replaced.trim_matches('-')))
        });
        let endings: Vec<_> = endings.collect();
        // Bases may be mended, so a language that has rules keeps to those, and its seeds hold.
        let bases = if endings.is_empty() { self.table("bases") } else { Table::default() };
        Forms { irregular: self.table("forms"), endings, bases }
    }
}

impl Forms {
    pub fn of_one_word(&self, a: &Word, b: &Word) -> bool {
        if self.irregular.all(a).any(|group| group.split(' ').any(|word| word == b.as_str()))
            || self.with_bases(a).any(|base| self.with_bases(b).any(|other| base == other))
        {
            return true;
        }
        if a.chars().next() != b.chars().next() {
            return false;
        }
        let shared = a.letters().zip(b.letters()).take_while(|(a, b)| a == b).count();
        let others = self.stems(b);
        (shared >= MIN_STEM && a.length().max(b.length()) - shared <= MAX_ENDING)
            || self.stems(a).iter().any(|stem| others.contains(stem))
    }

    fn with_bases<'w>(&self, word: &'w str) -> impl Iterator<Item = &'w str> {
        self.bases.all(word).map(|base| -> &'w str { base }).chain([word])
    }

    fn stems(&self, word: &str) -> Vec<String> {
        let mut stems = vec![word.to_owned()];
        for (ending, replaced) in &self.endings {
            let Some(stem) = word.strip_suffix(ending) else { continue };
            stems.extend(Some(format!("{stem}{replaced}")).filter(|stem| stem.len() >= 3));
            // An ending may double the letter before it, as in `hopped`.
            if let [.., _, _, a, b] = stem.as_bytes()
                && a == b
                && a.is_ascii()
            {
                stems.push(stem[..stem.len() - 1].to_owned());
            }
        }
        stems
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forms_of_one_word_are_told_from_other_words() {
        let forms = |pair: &str| {
            let (a, b) = pair.split_once(' ').unwrap();
            Lexicon::default().forms().of_one_word(&a.parse().unwrap(), &b.parse().unwrap())
        };
        let same = [
            "cat cats",
            "bakes baked",
            "baking bakers",
            "foot feet",
            "go went",
            "tries try",
            "hop hopped",
            "lying lies",
            "parlez parler",
        ];
        for pair in same {
            assert!(forms(pair), "{pair}");
        }
        for pair in ["cold warm", "cold colt", "bed being", "sing seed", "cats cars"] {
            assert!(!forms(pair), "{pair}");
        }
    }
}
