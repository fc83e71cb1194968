//! Lists of a lexicon's own words.

use super::{Builder, Familiarity, WordList};
use crate::{Dictionary, Error, Lengths, Lexicon, Setting, lexicon::Section};

impl WordList {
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
        let (mut builder, mut sections) = (Builder::default(), Vec::new());
        for length in lexicon.lengths().filter(|length| lengths.contains(length)) {
            let [names @ .., _] = Self::parts_for(length, dictionary);
            let names = names.iter().flatten().filter(|name| lexicon.has_part(name));
            for name in names {
                let section = Section::read(part(lexicon, name)?, length).ok_or_else(damaged)?;
                sections.push((length, builder.push_section(&section, length)?, section));
            }
        }
        let mut list = builder.finish_in_order();
        for (length, first, section) in sections {
            let table = &mut list.tables[length - 1];
            table.familiarities.resize(table.len(), Familiarity::OBSCURE);
            for [index, bits] in section.marks() {
                let slot = table.familiarities.get_mut(first + index as usize);
                *slot.ok_or_else(damaged)? = Familiarity(bits);
            }
        }
        if dictionary < Dictionary::Large {
            let mut sizes = vec![&[][..]; list.longest() + 1];
            for length in list.lengths() {
                let [.., name] = Self::parts_for(length, dictionary);
                sizes[length] = part(lexicon, &name.unwrap_or_default())?;
            }
            list = list.filtered(|id| sizes[id.length()][id.index as usize] <= dictionary as u8);
        }
        list.traits.lexicon = Some(lexicon.clone());
        list.traits.dictionary = Some(dictionary);
        list.traits.ranked = lexicon.ranked_words();
        list.traits.loaded = lengths;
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
    Error::input("the word data is damaged")
}

impl Builder {
    /// Returns the index that the section's first word gets.
    fn push_section(&mut self, section: &Section, length: usize) -> Result<usize, Error> {
        let table = &mut self.pending(length).table;
        let first = table.size() / table.layout.limbs;
        table.reserve(section.ascii_words + section.accented.len() / length);
        table.extend_ascii(section.text, (0..section.ascii_words).map(|index| index * length));
        for word in section.accented.lines() {
            self.push(word, None, |_| true).map_err(|_| damaged())?;
        }
        Ok(first)
    }
}
