//! Why no ladder joins two words, in plain words.

use super::{Reason, Solver};
use crate::{
    Moves, Word,
    graph::Links,
    wording::{counted, grouped},
};

/// An end that leads to fewer words than this is called cut off.
const SMALL_GROUP: usize = 200;

impl Solver<'_> {
    /// A sentence for the `reason` that [`Self::solve`] gave.
    pub fn why_not(&self, from: &Word, to: &Word, reason: Reason) -> String {
        let [from, to] = [from, to].map(|word| self.list.spelling(word));
        match reason {
            Reason::DifferentLengths => format!(
                "“{from}” has {} and “{to}” has {}, and no step changes a word's length.",
                counted(from.length(), "letter"),
                to.length()
            ),
            Reason::TargetNotInList => format!("“{to}” is not in the word list."),
            Reason::TargetAvoided => format!("“{to}” is among the words to avoid."),
            _ => self.explain_apart(&from, &to),
        }
    }

    fn explain_apart(&self, from: &Word, to: &Word) -> String {
        if self.is_restricted()
            && let Some(par) = self.par(from, to)
        {
            let has_avoided = !self.avoided.is_empty();
            let kinds =
                [(self.common, "uncommon"), (has_avoided, "avoided"), (self.clean, "coarse")];
            let kinds = kinds.into_iter().filter_map(|(applies, kind)| applies.then_some(kind));
            let kind = kinds.collect::<Vec<_>>().join(" or ");
            let article = if kind.starts_with('c') { "a" } else { "an" };
            return format!(
                "Every way needs {article} {kind} word; the shortest has {}.",
                counted(par, "step")
            );
        }
        let groups = [from, to].map(|end| (self.group(end), end));
        let (group, end) = groups.iter().min_by_key(|(group, _)| group.len()).expect("two ends");
        let names: Vec<String> = group.iter().take(4).map(|word| self.list.shown(word)).collect();
        let names = names.join(", ");
        let lexicon = self.list.lexicon().cloned().unwrap_or_default();
        match group.len() {
            0 if self.moves == Moves::SOUND && lexicon.sounds(end).is_none() => {
                format!("“{end}” is cut off: its sounds are not known.")
            }
            0 if self.moves != Moves::CHANGE => {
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
