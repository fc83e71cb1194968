//! Which words are common, which are coarse or unfit, and how familiar each is.

use super::{
    WordId, WordList,
    familiarity::{COARSE_COST, Cost, Familiarity, UNCOMMON_COST, UNFIT_COST},
};
use crate::{Age, Error, Lexicon, Note, Remedy, Setting, Word};

impl WordList {
    #[inline]
    pub(crate) fn cost(&self, familiarity: Familiarity) -> Cost {
        Cost::from(familiarity.is_coarse()) * COARSE_COST
            + Cost::from(familiarity.is_unfit()) * UNFIT_COST
            + Cost::from(!familiarity.is_common()) * UNCOMMON_COST
            + Cost::from(familiarity.rank().min(self.traits.ranked + 1))
    }

    /// Whether the list tells common words from others. Where it does not, all count as common.
    pub fn has_familiarity(&self) -> bool {
        self.traits.ranked > 0 || self.traits.common_words_chosen
    }

    /// Whether the word is vulgar or hateful in the list's language. It need not be in the list.
    /// A [`crate::ListRecipe`] gives English coarse words to a list that names no language.
    pub fn is_coarse(&self, word: &Word) -> bool {
        match self.find(word) {
            Some(id) => self.familiarity(id).is_coarse(),
            None => self.marked_by().is_some_and(|lexicon| lexicon.is_coarse(word)),
        }
    }

    /// The lexicon whose coarse and unfit words are marked.
    fn marked_by(&self) -> Option<&Lexicon> {
        self.lexicon().or(self.traits.assumed.as_ref())
    }

    /// The word as text may show it unasked: masked where it is coarse.
    pub fn shown(&self, word: &Word) -> String {
        if self.is_coarse(word) { word.masked() } else { word.to_string() }
    }

    /// The uncommon words of a ladder, each with its meaning. A list with no language is taken to
    /// be in the default one.
    pub fn define_uncommon<'w>(
        &self,
        ladder: &'w [Word],
    ) -> Result<Vec<(&'w Word, crate::Definition)>, Error> {
        let lexicon = self.lexicon().cloned().unwrap_or_default();
        lexicon.require("glosses", "meanings", Setting::Language)?;
        let uncommon = ladder.iter().filter(|word| !self.is_common(word));
        uncommon.map(|word| Ok((word, lexicon.define(self.headword(word))?))).collect()
    }

    /// Whether the word is coarse, or else unfit to offer unasked.
    pub(crate) fn is_unfit(&self, word: &Word) -> bool {
        match self.find(word) {
            Some(id) => self.familiarity(id).is_unfit(),
            None => self.marked_by().is_some_and(|lexicon| lexicon.is_unfit(word)),
        }
    }

    /// Makes the words of `common` the common ones, with its ranks if it has any. Of a built-in
    /// list only its own common words count; of any other list, all.
    pub fn with_common_words(mut self, common: &WordList) -> Self {
        if self.ignores_accents() && !common.ignores_accents() {
            let mut common = common.clone();
            common.traits.lexicon = self.traits.lexicon.clone();
            return self.with_common_words(&common.without_accents());
        }
        let is_builtin = common.traits.dictionary.is_some();
        self.set_familiarity(|list, id| {
            let there = common.find(&list.word(id)).map(|id| common.familiarity(id));
            let ranking = match common.traits.ranked {
                0 => list.familiarity(id),
                _ => there.unwrap_or(Familiarity::OBSCURE),
            };
            (ranking.rank(), there.is_some_and(|there| there.is_common() || !is_builtin))
        });
        if common.traits.ranked > 0 {
            self.traits.ranked = common.traits.ranked;
        }
        self.traits.common_words_chosen = true;
        self
    }

    /// Makes only the `count` most familiar words common; ties go by code point.
    pub(crate) fn keeping_top(mut self, count: usize) -> Result<Self, Error> {
        if self.traits.ranked == 0 {
            let note = Note::new("this list has no scores, so no words are its most familiar")
                .remedy(Remedy::setting_to(Setting::CommonWords, "builtin"))
                .remedy(Remedy::using(Setting::Words).detail("with a list that has frequencies"))
                .remedy(Remedy::dropping(Setting::Top));
            return Err(note.into());
        }
        let competes = |familiarity: Familiarity| match self.traits.common_words_chosen {
            true => familiarity.is_common(),
            false => familiarity.rank() != Familiarity::UNRANKED,
        };
        let mut top: Vec<_> = self.ids().filter(|&id| competes(self.familiarity(id))).collect();
        if count < top.len() {
            let rank = |id| self.familiarity(id).rank();
            top.select_nth_unstable_by(count, |&a, &b| {
                rank(a).cmp(&rank(b)).then_with(|| self.compare(a, b))
            });
            top.truncate(count);
        }
        self.set_familiarity(|list, id| (list.familiarity(id).rank(), false));
        for id in top {
            self.tables[id.length() - 1].familiarities[id.index as usize].0 &=
                !Familiarity::UNCOMMON;
        }
        self.traits.top = Some(count);
        Ok(self)
    }

    /// Leaves common only the words that a child of this age reads, and those that the user added.
    /// Inflected forms rank last, so that the best ladder prefers base forms.
    pub(super) fn for_age(mut self, age: Age) -> Result<Self, Error> {
        let lexicon = self.lexicon().cloned().unwrap_or_default();
        let ages = lexicon.require("ages", "words by age", Setting::Age)?.rows();
        let is_young = |(_, label): &(&str, &str)| label.parse().is_ok_and(|its: Age| its <= age);
        let young = ages.filter(is_young).filter_map(|(word, _)| {
            Some((self.find_text(word)?, lexicon.table("bases").contains(word)))
        });
        let young: hashbrown::HashMap<WordId, bool> = young.collect();
        let is_all_builtin = self.traits.dictionary.is_some() && !self.traits.common_words_chosen;
        self.set_familiarity(|list, id| {
            let own = list.familiarity(id);
            // In a built-in list, a common word that no lexicon made common is one of the user's.
            let is_added = is_all_builtin
                && own.is_common()
                && list.traits.top.is_none()
                && own.rank() > lexicon.common_words();
            let rank = young.get(&id).map_or(own.rank(), |&is_form| {
                if is_form { Familiarity::UNRANKED } else { own.rank() }
            });
            (rank, own.is_common() && (is_added || young.contains_key(&id)))
        });
        (self.traits.age, self.traits.common_words_chosen) = (Some(age), true);
        Ok(self)
    }

    /// Says which language the list is in, and marks that language's coarse and unfit words.
    pub(super) fn with_lexicon(mut self, lexicon: Lexicon) -> Self {
        self.traits.lexicon = Some(lexicon);
        self.marked()
    }

    /// Marks the coarse and unfit words of the list's language, or else those of the default one.
    /// In another language that costs a few harmless words, and in another script none.
    pub(super) fn marked(mut self) -> Self {
        self.traits.assumed = self.lexicon().is_none().then(Lexicon::default);
        let lexicon = self.lexicon().cloned().unwrap_or_default();
        for table in &mut self.tables {
            table.familiarities.iter_mut().for_each(|own| own.0 &= !Familiarity::MARKS);
        }
        for (name, marks) in [("unfit", Familiarity::UNFIT), ("coarse", Familiarity::MARKS)] {
            for (text, _) in lexicon.table(name).rows() {
                let Some(id) = self.find_headword(text) else { continue };
                let table = &mut *self.tables[id.length() - 1];
                table.familiarities.resize(table.len(), Familiarity::PLAIN);
                table.familiarities[id.index as usize].0 |= marks;
            }
        }
        self.mark_changed();
        self
    }

    /// Finds a word of a lexicon's table, unless its bare spelling stands for another word.
    fn find_headword(&self, text: &str) -> Option<WordId> {
        if text.is_ascii() && self.words_of_length(text.len()) == 0 {
            return None;
        }
        let is_meant = |&id: &WordId| self.headword(&self.word(id)).as_str() == text;
        self.find_text(text).filter(|id| !self.ignores_accents() || is_meant(id))
    }

    /// Gives each word a rank, and says whether it is common. Unfit words stay unfit.
    fn set_familiarity(&mut self, rank_and_common: impl Fn(&Self, WordId) -> (u32, bool)) {
        for length in 1..=self.tables.len() {
            let familiarity = |id| {
                let (rank, is_common) = rank_and_common(self, id);
                Familiarity::new(rank, is_common).marked_as(self.familiarity(id))
            };
            self.tables[length - 1].familiarities =
                self.ids_of_length(length).map(familiarity).collect();
        }
        self.mark_changed();
    }
}
