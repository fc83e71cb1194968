//! What tells a ladder from the text round it.

use crate::Word;

/// Words that stand between two rungs in a sentence.
pub(super) const JOINERS: [&str; 4] = ["to", "into", "and", "then"];

/// The two words that the ladder is to join, by which it is told from the text round it.
#[derive(Clone, Copy)]
pub(in crate::puzzle) struct Ends<'a> {
    pub from: &'a Word,
    pub to: &'a Word,
}
