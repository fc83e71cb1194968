//! How good a rung one word is.

/// What a word adds to a ladder's badness. From the high bits down, a sum of costs counts the
/// coarse words, the unfit words, the uncommon words and the ranks, so that comparing two sums
/// finds the best ladder.
pub(crate) type Cost = u128;

pub(super) const UNCOMMON_COST: Cost = 1 << 52;
pub(super) const UNFIT_COST: Cost = 1 << 74;
pub(super) const COARSE_COST: Cost = 1 << 87;

/// More than the cost of any ladder.
pub(crate) const COST_CEILING: Cost = 1 << 100;

/// Whether a word is coarse, unfit or uncommon, and its rank from 1, in bits of falling weight. A
/// coarse word is unfit too. Of two words, the one with the lesser value is the better rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Familiarity(pub(super) u32);

impl Familiarity {
    pub(super) const COARSE: u32 = 1 << 31;
    pub(super) const UNFIT: u32 = 1 << 30;
    pub(super) const MARKS: u32 = Self::COARSE | Self::UNFIT;
    pub(super) const UNCOMMON: u32 = 1 << 29;
    pub(super) const UNRANKED: u32 = Self::UNCOMMON - 1;
    /// A word of a list that says nothing of familiarity.
    pub const PLAIN: Self = Self(Self::UNRANKED);
    pub const OBSCURE: Self = Self(Self::UNCOMMON | Self::UNRANKED);

    pub fn new(rank: u32, common: bool) -> Self {
        Self(rank.min(Self::UNRANKED) | if common { 0 } else { Self::UNCOMMON })
    }

    #[inline]
    pub fn is_common(self) -> bool {
        self.0 & Self::UNCOMMON == 0
    }

    #[inline]
    pub fn is_coarse(self) -> bool {
        self.0 & Self::COARSE != 0
    }

    #[inline]
    pub fn is_unfit(self) -> bool {
        self.0 & Self::UNFIT != 0
    }

    /// Whether a puzzle may use the word. A user's list can call an unfit word common.
    #[inline]
    pub fn is_everyday(self) -> bool {
        self.0 < Self::UNCOMMON
    }

    pub(super) fn rank(self) -> u32 {
        self.0 & Self::UNRANKED
    }

    /// Adds the marks of a coarse or an unfit word.
    pub(super) fn marked_as(self, other: Self) -> Self {
        Self(self.0 | other.0 & Self::MARKS)
    }

    /// The familiarity of a word that two lists hold.
    pub fn best_of(self, other: Self) -> Self {
        Self::new(self.rank().min(other.rank()), self.is_common() || other.is_common())
            .marked_as(self)
            .marked_as(other)
    }
}
