//! An engine's words: English, which arrives a length at a time, or else the user's own list.

use std::{collections::BTreeMap, io::Read};

use flate2::read::ZlibDecoder;
use wordladder_core::{Lengths, WordList};

use crate::Failure;

#[derive(Default)]
pub struct Lists {
    /// Every length that English has, with its section once that has come.
    sections: BTreeMap<usize, Option<Vec<u8>>>,
    /// Exactly the lengths last asked for, so that no answer depends on earlier questions.
    english: Option<(Lengths, WordList)>,
    pub own: Option<WordList>,
}

impl Lists {
    pub fn new(english_lengths: Vec<usize>) -> Self {
        let sections = english_lengths.into_iter().map(|length| (length, None)).collect();
        Self { sections, ..Self::default() }
    }

    pub fn add_section(&mut self, length: usize, packed: &[u8]) -> Result<(), Failure> {
        let mut section = Vec::new();
        ZlibDecoder::new(packed)
            .read_to_end(&mut section)
            .map_err(|_| Failure::refused("the English words arrived damaged: reload the page"))?;
        self.sections.insert(length, Some(section));
        Ok(())
    }

    /// A list that has its words of these lengths.
    pub fn get(&mut self, lengths: Lengths) -> Result<&WordList, Failure> {
        match self.own {
            Some(ref own) => Ok(own),
            None => self.english(lengths),
        }
    }

    pub fn english(&mut self, lengths: Lengths) -> Result<&WordList, Failure> {
        let list = match self.english.take() {
            Some((held, list)) if held == lengths => list,
            _ => self.assemble(&lengths)?,
        };
        Ok(&self.english.insert((lengths, list)).1)
    }

    fn assemble(&self, lengths: &Lengths) -> Result<WordList, Failure> {
        let wanted = || self.sections.iter().filter(|(length, _)| lengths.contains(length));
        let missing: Vec<usize> =
            wanted().filter(|(_, section)| section.is_none()).map(|(&length, _)| length).collect();
        if !missing.is_empty() {
            return Err(Failure::NeedsSections { lengths: missing });
        }
        Ok(WordList::from_english_sections(wanted().filter_map(|(_, section)| section.as_deref()))?)
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn asks_only_for_lengths_that_english_has() {
        let mut lists = Lists::new(vec![3, 4, 5]);
        let needs = lists.get(4..=9).unwrap_err();
        assert_eq!(needs, Failure::NeedsSections { lengths: vec![4, 5] });
        assert!(lists.get(40..=40).unwrap().is_empty());
    }

    #[test]
    fn refuses_an_error_page_in_place_of_a_section() {
        assert!(Lists::new(vec![4]).add_section(4, b"<!doctype html>").is_err());
    }
}
