//! Which letters each step touches.

use wordladder_core::{Move, Word};

/// What happens to one word of a ladder. Positions count letters from 0.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Hint {
    /// The letters that are new, or have moved, since the word above.
    pub changed: Vec<usize>,
    /// The letter that the word below drops.
    pub dropped: Option<usize>,
}

/// A hint for each word.
pub fn hints(ladder: &[Word]) -> Vec<Hint> {
    let mut hints: Vec<Hint> = ladder.iter().map(|_| Hint::default()).collect();
    for (row, [above, below]) in ladder.array_windows().enumerate() {
        match Move::between(above, below) {
            Some((Move::Resize, at)) if below.length() < above.length() => {
                hints[row].dropped = Some(at);
            }
            Some((Move::Resize, at)) => hints[row + 1].changed = vec![at],
            _ => {
                let pairs = above.letters().zip(below.letters()).enumerate();
                let differing = pairs.filter(|(_, (old, new))| old != new);
                hints[row + 1].changed = differing.map(|(at, _)| at).collect();
            }
        }
    }
    hints
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_move_has_its_hint() {
        let ladder = ["maß", "muß", "mußt", "ußt", "tßu"].map(|word| word.parse().unwrap());
        let found: Vec<_> = hints(&ladder).into_iter().map(|h| (h.changed, h.dropped)).collect();
        let expected = [
            (vec![], None),
            (vec![1], None),
            (vec![3], Some(0)),
            (vec![], None),
            (vec![0, 2], None),
        ];
        assert_eq!(found, expected);
    }
}
