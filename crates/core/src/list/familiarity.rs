//! Which words are common, and how familiar each is.

use super::{WordId, WordList};
use crate::Error;

/// What a word adds to a ladder's badness: uncommon words in the high half, ranks in the low.
pub(crate) type Cost = u128;

/// Whether a word is common, and its rank from 1. The lesser standing is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Standing(pub(super) u32);

impl Standing {
    const UNCOMMON: u32 = 1 << 31;
    const UNRANKED: u32 = Self::UNCOMMON - 1;
    /// A word of a list that says nothing of familiarity.
    pub const PLAIN: Self = Self(Self::UNRANKED);
    pub const OBSCURE: Self = Self(Self::UNCOMMON | Self::UNRANKED);

    pub fn new(rank: u32, common: bool) -> Self {
        Self(if common { rank } else { rank | Self::UNCOMMON })
    }

    #[inline]
    pub fn is_common(self) -> bool {
        self.0 & Self::UNCOMMON == 0
    }

    fn rank(self) -> u32 {
        self.0 & Self::UNRANKED
    }

    /// The standing of a word that two lists hold.
    pub fn best_of(self, other: Self) -> Self {
        Self::new(self.rank().min(other.rank()), self.is_common() || other.is_common())
    }
}

impl WordList {
    #[inline]
    pub(crate) fn cost(&self, standing: Standing) -> Cost {
        Cost::from(!standing.is_common()) << 64 | Cost::from(standing.rank().min(self.ranked + 1))
    }

    /// Whether the list tells common words from others. Where it does not, all count as common.
    pub fn has_familiarity(&self) -> bool {
        self.ranked > 0 || self.common_words_chosen
    }

    /// Makes the words of `common` the common ones, with its ranks if it has any. Of the built-in
    /// list only its own common words count; of any other list, all.
    pub fn with_common_words(mut self, common: &WordList) -> Self {
        self.restand(|list, id| {
            let there = common.find(&list.word(id)).map(|id| common.standing(id));
            let ranking = match common.ranked {
                0 => list.standing(id),
                _ => there.unwrap_or(Standing::OBSCURE),
            };
            let is_common = there.is_some_and(|there| there.is_common() || !common.is_english);
            Standing::new(ranking.rank(), is_common)
        });
        if common.ranked > 0 {
            self.ranked = common.ranked;
        }
        self.common_words_chosen = true;
        self
    }

    /// Makes only the `count` most familiar words common; ties go by code point. The list must
    /// have been read at every length.
    pub fn with_top(mut self, count: usize) -> Result<Self, Error> {
        if self.ranked == 0 {
            return Err(Error::Request(
                "--top needs ranked words, and this list has no scores: \
                 add --common-words builtin, or use a list with a frequency column"
                    .into(),
            ));
        }
        let competes = |standing: Standing| match self.common_words_chosen {
            true => standing.is_common(),
            false => standing.rank() != Standing::UNRANKED,
        };
        let mut top: Vec<WordId> = self.ids().filter(|&id| competes(self.standing(id))).collect();
        if count < top.len() {
            let rank = |id| self.standing(id).rank();
            top.select_nth_unstable_by(count, |&a, &b| {
                rank(a).cmp(&rank(b)).then_with(|| self.compare(a, b))
            });
            top.truncate(count);
        }
        self.restand(|list, id| Standing::new(list.standing(id).rank(), false));
        for id in top {
            let standing = &mut self.shelves[id.length() - 1].standings[id.index as usize];
            *standing = Standing::new(standing.rank(), true);
        }
        Ok(Self { has_top: true, ..self })
    }

    fn restand(&mut self, standing_of: impl Fn(&Self, WordId) -> Standing) {
        for length in 1..=self.shelves.len() {
            let standings = self.ids_of_length(length).map(|id| standing_of(self, id)).collect();
            self.shelves[length - 1].standings = standings;
        }
        self.forget_derived();
    }
}
