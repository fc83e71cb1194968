//! What one step does to a word.

use super::{Lexicon, Sounds};
use crate::{Move, Moves, Word, word::differing_runs};

/// The step between two words: where it lies, and what gives way to what.
///
/// ```
/// # use wordladder_core::{Lexicon, Move, Step};
/// let (chip, ship) = ("chip".parse()?, "ship".parse()?);
/// let step = Step::between(&chip, &ship, "sound".parse()?, &Lexicon::default()).unwrap();
/// assert_eq!((step.kind, step.position, &*step.old, &*step.new), (Move::Sound, 0, "ch", "sh"));
/// # Ok::<(), wordladder_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The kind of move.
    pub kind: Move,
    /// The first position that it touches, from 0. For [`Move::Sound`] it counts sounds, and for
    /// any other move letters.
    pub position: usize,
    /// The letters that go, or the spelling of the sound that does. It is empty for an addition.
    pub old: String,
    /// What comes in their place. It is empty where something is dropped.
    pub new: String,
    /// Whether only the spelling changes, as from `pain` to `pane`.
    pub same_sounds: bool,
    /// Whether a sound that stays gets another spelling too, as the last of `back` does in `bake`.
    pub respells: bool,
}

impl Step {
    /// The step that one of these `moves` takes from one word to the other. Where several could,
    /// `sound` comes first and `chunk` last.
    pub fn between(from: &Word, to: &Word, moves: Moves, lexicon: &Lexicon) -> Option<Self> {
        let by_sound = || Self::by_sound(&lexicon.sounds(from)?, &lexicon.sounds(to)?);
        moves.allows(Move::Sound).then(by_sound).flatten().or_else(|| {
            let [from, to] = [from, to].map(|word| word.letters().collect::<Vec<_>>());
            let (kind, position) = moves.between_letters(&from, &to)?;
            let (_, [old, new]) = differing_runs(&from, &to);
            let (old, new) = (old.concat(), new.concat());
            Some(Self { kind, position, old, new, same_sounds: false, respells: false })
        })
    }

    pub(crate) fn by_sound(from: &Sounds, to: &Sounds) -> Option<Self> {
        let same_sounds = from.sounds == to.sounds;
        let (position, gone, come) = match differing_runs(&from.sounds, &to.sounds) {
            (_, [[], []]) => (from.pairs().zip(to.pairs()).position(|(a, b)| a != b)?, 1, 1),
            (at, [old @ ([] | [_]), new @ ([] | [_])]) => (at, old.len(), new.len()),
            _ => return None,
        };
        let (before, after) = (&from.spellings, &to.spellings);
        Some(Self {
            kind: Move::Sound,
            position,
            old: before[position..][..gone].concat(),
            new: after[position..][..come].concat(),
            same_sounds,
            respells: before[..position] != after[..position]
                || before[position + gone..] != after[position + come..],
        })
    }
}
