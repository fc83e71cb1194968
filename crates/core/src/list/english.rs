//! The built-in English list.
//!
//! `build.rs` cuts it into a section for each length. A section starts with little-endian `u32`s:
//! the length, the number of ASCII words, the number of ranked words, and an index and a rank for
//! each of those. The ASCII words follow end to end, and then the accented ones, a line each.

use super::{Builder, Standing, WordList};
use crate::{Error, word::MAX_LETTERS};

include!(concat!(env!("OUT_DIR"), "/english.rs"));

/// The version of the built-in word data. With the same data, the same input gives the same output.
pub const WORD_DATA_VERSION: &str = include_str!("../../data/VERSION").trim_ascii();

impl WordList {
    /// The words of the built-in English list that have these lengths.
    #[cfg(feature = "english")]
    pub fn english(lengths: super::Lengths) -> Self {
        let sections = lengths.filter_map(Self::english_section);
        Self::from_english_sections(sections).expect("build.rs writes whole sections")
    }

    /// The built-in words of one length, as the page fetches them. Not a stable format.
    #[cfg(feature = "english")]
    #[doc(hidden)]
    pub fn english_section(length: usize) -> Option<&'static [u8]> {
        SECTIONS.get(length.wrapping_sub(1)).copied()
    }

    /// The built-in list, at the lengths of these sections.
    #[doc(hidden)]
    pub fn from_english_sections<'a>(
        sections: impl IntoIterator<Item = &'a [u8]>,
    ) -> Result<Self, Error> {
        let damaged = || Error::input("the English word data is damaged");
        let mut builder = Builder::default();
        let sections = sections.into_iter().map(|section| push_section(&mut builder, section));
        let rankings: Vec<_> = sections.collect::<Option<_>>().ok_or_else(damaged)?;
        let mut list = builder.finish_in_order();
        for (length, ranking) in rankings {
            let shelf = &mut list.shelves[length - 1];
            shelf.standings = vec![Standing::OBSCURE; shelf.len()];
            for &pair in ranking.as_chunks::<2>().0 {
                let [index, rank] = pair.map(u32::from_le_bytes);
                let standing = shelf.standings.get_mut(index as usize).ok_or_else(damaged)?;
                *standing = Standing::new(rank, rank <= COMMON);
            }
        }
        Ok(Self { ranked: RANKED, is_english: true, ..list })
    }
}

/// Pushes a section's words, and returns its length and its ranking.
fn push_section<'a>(builder: &mut Builder, section: &'a [u8]) -> Option<(usize, &'a [[u8; 4]])> {
    let header: [[u8; 4]; 3] = *section.as_chunks().0.first_chunk()?;
    let [length, ascii, ranked] = header.map(|bytes| u32::from_le_bytes(bytes) as usize);
    let (ranking, text) = section[12..].split_at_checked(ranked.checked_mul(8)?)?;
    let accented = str::from_utf8(text.get(ascii.checked_mul(length)?..)?).ok()?;
    (1..=MAX_LETTERS).contains(&length).then_some(())?;

    let shelf = &mut builder.pile(length).shelf;
    shelf.reserve(ascii + accented.len() / length);
    shelf.extend_ascii(text, (0..ascii).map(|index| index * length));
    for word in accented.lines() {
        builder.push(word, None, |_| true).ok()?;
    }
    Some((length, ranking.as_chunks().0))
}
