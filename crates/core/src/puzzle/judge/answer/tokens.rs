//! The pieces of a text, each with what follows it.

use super::{
    ends::{Ends, JOINERS},
    split,
};
use crate::{Move, Word};

pub(super) struct Token<'a> {
    pub text: &'a str,
    pub word: Option<Word>,
    /// The spaces and punctuation up to the next token.
    pub gap: &'a str,
}

pub(super) fn of(text: &str) -> Vec<Token<'_>> {
    let start = |piece: &str| piece.as_ptr().addr() - text.as_ptr().addr();
    let mut pieces = split::pieces(text).peekable();
    let tokens = std::iter::from_fn(|| {
        let piece = pieces.next()?;
        let next = pieces.peek().map_or(text.len(), |next| start(next));
        let gap = &text[start(piece) + piece.len()..next];
        Some(Token { text: piece, word: Word::normalize(piece).ok(), gap })
    });
    tokens.collect()
}

impl Token<'_> {
    pub fn is(&self, word: &Word) -> bool {
        self.word.as_ref() == Some(word)
    }

    pub fn is_one_of(&self, words: &[&str]) -> bool {
        self.word.as_deref().is_some_and(|word| words.contains(&word))
    }

    pub fn length(&self) -> usize {
        self.word.as_ref().map_or(0, Word::length)
    }

    /// Whether a move of any kind leads to the other.
    pub fn steps_to(&self, other: &Self) -> bool {
        let words = self.word.as_ref().zip(other.word.as_ref());
        words.is_some_and(|(from, to)| Move::between(from, to).is_some())
    }

    pub fn has_separator(&self) -> bool {
        self.gap.contains(split::is_separator)
    }

    pub fn has_only_spaces(&self) -> bool {
        !self.ends_line() && self.gap.trim().is_empty()
    }

    pub fn ends_line(&self) -> bool {
        self.gap.contains('\n')
    }

    /// The gap from its first mark that is not a quote or a closing bracket.
    pub fn punctuation(&self) -> &str {
        self.gap.trim_start_matches([' ', '\t', '"', '\'', '”', '’', ')', ']'])
    }

    pub fn has_colon(&self) -> bool {
        self.punctuation().starts_with([':', '：'])
    }
}

/// Where the first attempt at the ladder starts: a step from the first word, or a list of words
/// from it to the last. A mere mention, as in "from cold to warm", is none.
pub(super) fn first_attempt(tokens: &[Token], Ends { from, to }: Ends) -> Option<usize> {
    let mut starts = (0..tokens.len()).filter(|&at| tokens[at].is(from));
    starts.find(|&at| {
        let rest = &tokens[at..];
        let goes_on = |[before, after]: &&[Token; 2]| {
            let is_listed = before.has_separator() || before.ends_line();
            let is_rung = is_listed || after.length() == from.length();
            // Stopping at the next start keeps the scans from overlapping.
            is_rung && !before.is(to) && !after.is(from) && !after.is_one_of(&JOINERS)
        };
        let listed = rest.array_windows().take_while(goes_on).count();
        rest.get(1).is_some_and(|next| rest[0].steps_to(next))
            || (listed > 1 && rest[listed].is(to))
    })
}
