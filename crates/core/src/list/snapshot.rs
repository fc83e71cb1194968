//! A list with its familiarity, as text that can be stored and restored.
//!
//! The first line is `wordladder-list 1`, then the number of ranked words and two flags. Each
//! other line is a word and its standing. Users' pickles hold this, so version 1 must stay readable.

use std::fmt::Write;

use super::{ALL_LENGTHS, Builder, Standing, WordList};
use crate::Error;

const HEADER: &str = "wordladder-list 1";

impl WordList {
    /// The whole list as text, for [`Self::restore`] in this or any later release.
    pub fn snapshot(&self) -> String {
        let mut text =
            format!("{HEADER} {} {} {}\n", self.ranked, self.common_words_chosen, self.is_english);
        for id in self.sorted(ALL_LENGTHS) {
            self.write(id, &mut text);
            let _ = writeln!(text, " {}", self.standing(id).0);
        }
        text
    }

    /// The list that gave this snapshot.
    pub fn restore(snapshot: &str) -> Result<Self, Error> {
        Self::from_snapshot(snapshot).ok_or_else(|| {
            Error::input("this is not a stored word list, or is from a later release")
        })
    }

    fn from_snapshot(snapshot: &str) -> Option<Self> {
        let (header, body) = snapshot.strip_prefix(HEADER)?.strip_prefix(' ')?.split_once('\n')?;
        let [ranked, chosen, english] = header.split(' ').collect::<Vec<_>>().try_into().ok()?;
        let mut builder = Builder::default();
        for line in body.lines() {
            builder.push(line.split_once(' ')?.0, None, |_| true).ok()?;
        }
        let mut list = builder.finish();
        for shelf in &mut list.shelves {
            shelf.standings = vec![Standing::PLAIN; shelf.len()];
        }
        for (word, standing) in body.lines().filter_map(|line| line.split_once(' ')) {
            let id = list.find(&word.parse().ok()?)?;
            list.shelves[id.length() - 1].standings[id.index as usize] =
                Standing(standing.parse().ok()?);
        }
        Some(Self {
            ranked: ranked.parse().ok().filter(|&ranked| ranked < u32::MAX)?,
            common_words_chosen: chosen.parse().ok()?,
            is_english: english.parse().ok()?,
            ..list
        })
    }
}
