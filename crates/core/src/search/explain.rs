//! Why there is no ladder, in plain words.

use super::{Reason, Route, Solver};
use crate::{
    Move, Moves, Word,
    graph::Links,
    wording::{counted, grouped},
};

/// An end that leads to fewer words than this is called cut off.
const SMALL_GROUP: usize = 200;

/// Why there is no ladder, for a person.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation {
    /// A sentence or two.
    pub cause: String,
    /// Listed words that the user may have meant, the likeliest first.
    pub near: Vec<Word>,
}

impl Solver<'_> {
    /// Words the `reason` that this question got.
    pub fn explain(&self, from: &Word, to: &Word, route: &Route, reason: Reason) -> Explanation {
        let mut near = Vec::new();
        let mut unlisted = |word: &Word| {
            near = self.near_spellings(word);
            format!("“{word}” is not in the word list.")
        };
        let cause = match (reason, &route.via) {
            (Reason::DifferentLengths, _) => format!(
                "“{from}” has {} and “{to}” has {}, and no step changes a word's length.",
                counted(from.length(), "letter"),
                to.length()
            ),
            (Reason::TargetNotInList, _) => unlisted(to),
            (Reason::TargetAvoided, _) => format!("“{to}” is among the words to avoid."),
            (Reason::NotConnected, _) => self.explain_apart(from, to),
            (Reason::NoWayVia, Some(via)) => match self.solve(from, via) {
                Err(Reason::TargetNotInList) => unlisted(via),
                Err(reason) => self.explain(from, via, &Route::default(), reason).cause,
                Ok(_) => format!("Every way through “{via}” would take some word twice."),
            },
            (Reason::NoWayVia | Reason::NoSuchLength, _) => {
                let asked = counted(route.steps.unwrap_or_default(), "step");
                match (&route.via, self.solve(from, to)) {
                    (None, Ok(ladder)) => {
                        format!("None has exactly {asked}; the shortest has {}.", ladder.len() - 1)
                    }
                    _ => format!("None that passes through the word has exactly {asked}."),
                }
            }
        };
        Explanation { cause, near }
    }

    /// Swapped letters are the commonest slip, so they come first; then familiar words.
    fn near_spellings(&self, word: &Word) -> Vec<Word> {
        let letters = self.list.alphabet.spell(word);
        let swaps = (1..letters.len()).filter_map(|at| {
            let mut swapped = letters.clone();
            swapped.swap(at - 1, at);
            self.list.find_letters(&swapped)
        });
        let changes = self.list.around(word, Moves::CHANGE).into_iter();
        let kinds = swaps.map(|id| (false, id)).chain(changes.map(|id| (true, id)));
        let order = |(is_change, id)| {
            let familiarity = self.list.familiarity(id);
            (!familiarity.is_common(), is_change, familiarity, self.list.word(id))
        };
        let mut near: Vec<_> = kinds.map(order).collect();
        near.sort_unstable();
        near.into_iter().take(3).map(|(.., word)| word).collect()
    }

    fn explain_apart(&self, from: &Word, to: &Word) -> String {
        if self.is_restricted()
            && let Some(par) = self.par(from, to)
        {
            let kind = match (self.common, self.avoided.is_empty()) {
                (true, true) => "an uncommon",
                (true, false) => "an uncommon or avoided",
                (false, _) => "an avoided",
            };
            return format!(
                "Every way needs {kind} word; the shortest has {}.",
                counted(par, "step")
            );
        }
        let groups = [from, to].map(|end| (self.group(end), end));
        let (group, end) = groups.iter().min_by_key(|(group, _)| group.len()).expect("two ends");
        let names = group.iter().take(4).map(Word::as_str).collect::<Vec<_>>().join(", ");
        match group.len() {
            0 if self.moves.allows(Move::Anagram) || self.moves.allows(Move::Resize) => {
                format!("“{end}” is cut off: no word in the list is one move from it.")
            }
            0 => format!("“{end}” is cut off: no word in the list is one letter from it."),
            1..=4 => format!("“{end}” is cut off: it leads only to {names}."),
            size @ 5..SMALL_GROUP => {
                format!(
                    "“{end}” is cut off: it leads only to {} words, such as {names}.",
                    grouped(size)
                )
            }
            _ => format!("“{from}” and “{to}” each lead to many words, but to none in common."),
        }
    }

    /// The other words that `word` leads to, nearest first, up to [`SMALL_GROUP`].
    fn group(&self, word: &Word) -> Vec<Word> {
        let mut group = vec![word.clone()];
        let mut next = 0;
        while next < group.len() && group.len() <= SMALL_GROUP {
            let length = group[next].length();
            let around = match self.list.find(&group[next]) {
                Some(id) if self.list.has_graph(length, self.moves) => {
                    let graph = self.list.graph(length, self.moves);
                    graph.adjacency.neighbours(graph.node(id)).map(|n| graph.id(n)).collect()
                }
                _ => self.list.around(&group[next], self.moves),
            };
            let mut around: Vec<Word> = around.into_iter().map(|id| self.list.word(id)).collect();
            around.sort_unstable();
            around.retain(|word| !group.contains(word));
            group.extend(around);
            next += 1;
        }
        group.into_iter().skip(1).take(SMALL_GROUP).collect()
    }
}
