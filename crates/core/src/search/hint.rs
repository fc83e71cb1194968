//! Hints, from wherever a player has got to.

use super::{Ladder, Reason, Solver};
use crate::{Move, Step, Word};

/// How many steps longer a hinted way may be for keeping to common words.
const COMMON_DETOUR: usize = 2;

/// The way on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// Take this step.
    #[non_exhaustive]
    Step {
        /// The kind of move.
        kind: Move,
        /// The first position that it touches, from 0. For [`Move::Sound`] it counts sounds.
        position: usize,
        /// The word that it leads to. It is `None` where that is coarse or unfit, and no way goes
        /// round it.
        word: Option<Word>,
        /// The letters in that word, or for [`Move::Sound`] its sounds.
        length: usize,
        /// Whether that word is uncommon, and not the last one.
        is_rare: bool,
        /// The steps that are left by this way, this one among them.
        steps: usize,
    },
    /// One letter of a word that a row of rungs lacks.
    #[non_exhaustive]
    Letter {
        /// The word's place in the ladder, from 0.
        rung: usize,
        /// The letter's place in the word, from 0.
        position: usize,
        /// The letter.
        letter: String,
        /// The word, unless it is coarse or unfit.
        word: Option<Word>,
        /// Whether the word is uncommon.
        is_rare: bool,
    },
    /// Every way on needs a word twice, or a coarse or unfit word that an earlier turn goes round.
    #[non_exhaustive]
    DeadEnd {
        /// How many steps to take back.
        undo: usize,
        /// The last word played that has a way on.
        word: Word,
    },
    /// The ladder is finished.
    Done,
}

impl Solver<'_> {
    /// The next step for a player whose ladder so far is `played`, first word included.
    ///
    /// It follows the shortest ladder with no coarse or unfit word, and would rather go back than
    /// pass one. It keeps to common words where that costs two more steps at most. A player who
    /// has played nothing has no ladder, and so gets no hint.
    pub fn hint(&self, played: &[Word], to: &Word) -> Result<Hint, Reason> {
        let mut outcome = Err(Reason::NotConnected);
        for solver in self.politest_first() {
            for undo in 0..played.len() {
                let (from, earlier) = played[..played.len() - undo].split_last().expect("a word");
                outcome = solver.without(earlier).way_to_hint(from, to).map(|way| match undo {
                    0 => self.first_step(&way),
                    _ => Hint::DeadEnd { undo, word: from.clone() },
                });
                if outcome.is_ok() {
                    return outcome;
                }
            }
        }
        outcome
    }

    fn way_to_hint(&self, from: &Word, to: &Word) -> Result<Ladder, Reason> {
        let shortest = self.solve(from, to)?;
        let common = self.common_alternative(&shortest);
        Ok(common.filter(|way| way.len() <= shortest.len() + COMMON_DETOUR).unwrap_or(shortest))
    }

    /// The first step of a ladder, as a hint.
    pub fn first_step(&self, ladder: &[Word]) -> Hint {
        let [from, next, rest @ ..] = ladder else { return Hint::Done };
        let Some(Step { kind, position, .. }) = self.step(from, next) else { return Hint::Done };
        let is_last = rest.is_empty();
        let word = (is_last || !self.list.is_unfit(next)).then(|| next.clone());
        let is_rare = !is_last && !self.list.is_common(next);
        let lexicon = self.list.lexicon().cloned().unwrap_or_default();
        let sounds = (kind == Move::Sound).then(|| lexicon.sounds(next)).flatten();
        let length = sounds.map_or(next.length(), |its| its.sounds.len());
        Hint::Step { kind, position, word, length, is_rare, steps: ladder.len() - 1 }
    }
}
