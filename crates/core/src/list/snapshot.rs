//! A list with its familiarity, as text that can be stored and restored. Users' pickles hold this,
//! so whatever a release wrote must stay readable.
//!
//! The first line is `wordladder-list 1`, the number of ranked words, whether the common words were
//! chosen, and whether a built-in list is part of this one. Traits that are not the default follow
//! as `name=value`. Each other line is a word and a number: its rank, plus 2³¹ if it is uncommon.
//! Where accents are ignored, the word is its headword.

use std::fmt::Write;

use unicode_normalization::char::is_combining_mark;

use super::{ALL_LENGTHS, Familiarity, Traits, WordList};
use crate::{Dictionary, Error, Lexicon, Word};

const HEADER: &str = "wordladder-list 1";
const UNCOMMON: u32 = 1 << 31;
const UNRANKED: u32 = UNCOMMON - 1;

impl WordList {
    /// The whole list as text, for [`Self::restore`] in this or any later release.
    pub fn snapshot(&self) -> String {
        let Traits { ranked, common_words_chosen, dictionary, age, ref lexicon, .. } = self.traits;
        let mut text = format!("{HEADER} {ranked} {common_words_chosen} {}", dictionary.is_some());
        let implied = dictionary.map(|_| Lexicon::default());
        let further = [
            ("language", lexicon.as_ref().filter(|_| *lexicon != implied).map(|l| l.code().into())),
            (
                "dictionary",
                dictionary.filter(|&size| size != Default::default()).map(|size| size.to_string()),
            ),
            ("age", age.map(|age| age.to_string())),
            ("accents", self.ignores_accents().then(|| "ignored".into())),
        ];
        text.extend(
            further.iter().filter_map(|(name, v)| Some(format!(" {name}={}", v.as_ref()?))),
        );
        text.push('\n');
        for id in self.sorted(ALL_LENGTHS) {
            let familiarity = self.familiarity(id);
            let rank = Some(familiarity.rank()).filter(|&rank| rank != Familiarity::UNRANKED);
            let number =
                rank.unwrap_or(UNRANKED) | (u32::from(!familiarity.is_common()) * UNCOMMON);
            let _ = writeln!(text, "{} {number}", self.headword(&self.word(id)));
        }
        text
    }

    /// The list that gave this snapshot.
    pub fn restore(snapshot: &str) -> Result<Self, Error> {
        Self::from_snapshot(snapshot).ok_or_else(|| {
            Error::refused("this is not a stored word list, or is from a later release")
        })
    }

    fn from_snapshot(snapshot: &str) -> Option<Self> {
        let (header, body) = snapshot.strip_prefix(HEADER)?.strip_prefix(' ')?.split_once('\n')?;
        let entry = |line: &str| {
            let (word, number) = line.split_once(' ')?;
            let number: u32 = number.parse().ok()?;
            Some((word.parse().ok()?, Familiarity::new(number & UNRANKED, number < UNCOMMON)))
        };
        // The first release took a stray mark for a word.
        let lines = body.lines().filter(|line| !line.starts_with(is_combining_mark));
        let entries: Vec<(Word, _)> = lines.map(entry).collect::<Option<_>>()?;
        let mut list = Self::of_words(entries.iter().map(|(word, rank)| (word, *rank)));

        let (mut fields, traits) = (header.split(' '), &mut list.traits);
        traits.ranked = fields.next()?.parse().ok().filter(|&ranked| ranked < u32::MAX)?;
        traits.common_words_chosen = fields.next()?.parse().ok()?;
        traits.dictionary = fields.next()?.parse::<bool>().ok()?.then(Dictionary::default);
        let (mut lexicon, mut is_bare) = (traits.dictionary.map(|_| Lexicon::default()), false);
        for field in fields {
            match field.split_once('=')? {
                ("language", code) => lexicon = Some(code.parse().ok()?),
                ("dictionary", size) => traits.dictionary = Some(size.parse().ok()?),
                ("age", years) => traits.age = Some(years.parse().ok()?),
                ("accents", "ignored") => is_bare = true,
                _ => return None,
            }
        }
        traits.lexicon = lexicon;
        let list = list.marked();
        Some(if is_bare { list.without_accents() } else { list })
    }
}
