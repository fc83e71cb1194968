//! Lists of a lexicon's own words.

use super::{
    WordList,
    shelf::{Shelf, Stored},
};
use crate::{Dictionary, Error, Lengths, Lexicon, Setting, lexicon::Section};

impl WordList {
    /// The whole built-in English list. The words of each length are loaded when first used.
    ///
    /// ```
    /// # use wordladder_core::WordList;
    /// assert!(WordList::all_english().contains(&"ladder".parse()?));
    /// # Ok::<(), wordladder_core::Error>(())
    /// ```
    #[cfg(feature = "english")]
    pub fn all_english() -> Self {
        Self::english(crate::ALL_LENGTHS)
    }

    /// The words of the built-in English list that have these lengths.
    #[cfg(feature = "english")]
    pub fn english(lengths: Lengths) -> Self {
        Self::builtin(&Lexicon::default(), Dictionary::default(), lengths)
            .expect("the feature embeds English")
    }

    /// The words of a lexicon's dictionary that have these lengths.
    pub(crate) fn builtin(
        lexicon: &Lexicon,
        dictionary: Dictionary,
        lengths: Lengths,
    ) -> Result<Self, Error> {
        if dictionary != Dictionary::default() {
            lexicon.require("sizes", "dictionaries of several sizes", Setting::Dictionary)?;
        }
        let ranks = match lexicon.has_part("ranks") {
            true => lexicon.require("ranks", "ranks", Setting::Language)?,
            false => Default::default(),
        };
        let (mut list, mut letters) = (Self::default(), Vec::new());
        for length in lexicon.lengths().filter(|length| lengths.contains(length)) {
            let [names @ .., sizes] = Self::parts_for(length, dictionary);
            let mut sections = Vec::new();
            for name in names.iter().flatten().filter(|name| lexicon.has_part(name)) {
                let section = Section::read(part(lexicon, name)?, length).ok_or_else(damaged)?;
                // The alphabet is the whole list's, so it cannot wait for the table.
                let mut accented = Vec::new();
                for word in section.accented.lines() {
                    list.alphabet.learn(word, &mut letters).map_err(|_| damaged())?;
                    accented.extend(&letters);
                }
                sections.push((section, accented));
            }
            let sizes = sizes.map(|name| part(lexicon, &name)).transpose()?;
            let stored = Stored { length, sections, sizes, dictionary, ranks };
            *list.shelf_mut(length) = Shelf::stored(stored);
        }
        list.traits.lexicon = Some(lexicon.clone());
        list.traits.dictionary = Some(dictionary);
        list.traits.ranked = lexicon.ranked_words();
        (list.traits.loaded, list.traits.is_own) = (lengths, false);
        list.is_unchanged_builtin = true;
        Ok(list)
    }

    /// The names of the parts that hold a dictionary's words of one length: the accepted words,
    /// the further words of the huge dictionary, and the size of each accepted word.
    #[doc(hidden)]
    pub fn parts_for(length: usize, dictionary: Dictionary) -> [Option<String>; 3] {
        [
            Some(length.to_string()),
            (dictionary > Dictionary::Large).then(|| format!("{length}-huge")),
            (dictionary < Dictionary::Large).then(|| format!("{length}-sizes")),
        ]
    }
}

fn part(lexicon: &Lexicon, name: &str) -> Result<&'static [u8], Error> {
    lexicon.part(name).ok_or_else(|| lexicon.left_out())
}

fn damaged() -> Error {
    Error::refused("the word data is damaged")
}
