//! Why there is no ladder, in plain words.

use super::{Reason, Route, Solver};
use crate::{
    Dictionary, Moves, Note, Remedy, Setting, Word,
    graph::Links,
    list::bare,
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
    /// The changes of setting that may give a ladder, the likeliest first.
    pub remedies: Vec<Remedy>,
}

impl Solver<'_> {
    /// Words the `reason` that this question got.
    pub fn explain(&self, from: &Word, to: &Word, route: &Route, reason: Reason) -> Explanation {
        let [from, to] = [from, to].map(|word| self.list.spelling(word));
        let (from, to) = (&*from, &*to);
        let via = route.via.as_ref().filter(|_| reason == Reason::NoWayVia);
        // The word that is likeliest to be misspelt, and the length that it should have.
        let suspects = [(Some(to), from), (via, from), (Some(from), to)];
        let misspelt = suspects.into_iter().find_map(|(word, other)| {
            Some((word.filter(|word| self.is_unlisted(word))?, other.length()))
        });
        let near = misspelt.map(|(word, length)| self.near_spellings(word, length));
        let unlisted = |word: &Word| format!("“{word}” is not in the word list.");
        let mut cause = match (reason, &route.via) {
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
        if let Some(doubt) = misspelt.map(|(word, _)| unlisted(word))
            && !cause.contains(&doubt)
        {
            cause = format!("{cause} {doubt}");
        }
        let remedies = self.remedies(from, via, to, reason);
        Explanation { cause, near: near.unwrap_or_default(), remedies }
    }

    /// A ladder may start from any word, so a slip in the first one would pass unseen. This note
    /// says that it is not in the list, and what may have been meant.
    pub fn doubt_about_start(&self, from: &Word) -> Option<Note> {
        self.is_unlisted(from).then(|| {
            let near = self.near_spellings(from, from.length());
            let near: Vec<&str> = near.iter().map(Word::as_str).collect();
            Note::new(match &near[..] {
                [] => format!("“{from}” is not in the word list"),
                _ => format!("“{from}” is not in the word list; did you mean {}?", near.join(", ")),
            })
        })
    }

    /// The ways to an answer without the uncommon words of `ladder`, the mildest first.
    pub fn ways_round_uncommon(&self, ladder: &[Word]) -> Vec<Remedy> {
        let [_, between @ .., _] = ladder else { return Vec::new() };
        let mut uncommon = between.iter().filter(|word| !self.list.is_common(word));
        let Some(word) = uncommon.find(|word| !self.list.is_coarse(word)) else {
            return Vec::new();
        };
        let has_sizes = self.list.lexicon().is_some_and(|lexicon| lexicon.has_part("sizes"));
        let size = self.list.traits.dictionary.filter(|_| has_sizes);
        let smaller = size.and_then(|size| Dictionary::ALL.iter().rfind(|&&other| other < size));
        let smaller = smaller.map(|size| Remedy::setting_to(Setting::Dictionary, size));
        [Remedy::setting_to(Setting::Avoid, word)].into_iter().chain(smaller).collect()
    }

    /// Of a length that was not loaded, nothing is known.
    fn is_unlisted(&self, word: &Word) -> bool {
        self.list.loaded_lengths().contains(&word.length()) && !self.list.contains(word)
    }

    fn remedies(&self, from: &Word, via: Option<&Word>, to: &Word, reason: Reason) -> Vec<Remedy> {
        let moves = |moves: &str| Remedy::setting_to(Setting::Moves, moves);
        let is_too_small = |size| size < Dictionary::Huge;
        let has_sizes = self.list.lexicon().is_some_and(|lexicon| lexicon.has_part("sizes"));
        let larger = (has_sizes && self.list.traits.dictionary.is_some_and(is_too_small))
            .then(|| Remedy::setting_to(Setting::Dictionary, Dictionary::Huge));
        let missing = if reason == Reason::TargetNotInList { Some(to) } else { via };
        if let Some(word) = missing.filter(|word| self.is_unlisted(word)) {
            let add =
                Remedy::setting_to(Setting::Add, word).detail("if it is the word that you want");
            return [add].into_iter().chain(larger).collect();
        }
        match reason {
            Reason::DifferentLengths => {
                vec![moves("change,resize").detail("to add and drop letters too")]
            }
            Reason::TargetAvoided => vec![Remedy::dropping(Setting::Avoid)],
            Reason::NotConnected if self.par(from, to).is_some() => {
                self.restrictions().map(|(setting, _)| Remedy::dropping(setting)).collect()
            }
            Reason::NotConnected => {
                let more_moves =
                    (self.moves == Moves::CHANGE).then(|| moves("change,resize,anagram"));
                let own = || Remedy::using(Setting::Words).detail("with a larger list");
                more_moves.into_iter().chain([larger.unwrap_or_else(own)]).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The settings that keep ladders off some words, each with what such a word is called.
    fn restrictions(&self) -> impl Iterator<Item = (Setting, &'static str)> {
        let all = [
            (self.common, (Setting::Common, "uncommon")),
            (!self.avoided.is_empty(), (Setting::Avoid, "avoided")),
            (self.clean, (Setting::Clean, "coarse")),
        ];
        all.into_iter().filter_map(|(applies, restriction)| applies.then_some(restriction))
    }

    /// The same word with other accents comes first. Then come common words before others, those
    /// of the wanted `length`, and swapped letters, which are the commonest slip.
    fn near_spellings(&self, word: &Word, length: usize) -> Vec<Word> {
        let letters = self.list.alphabet.spell(word);
        let swaps = (1..letters.len()).filter_map(|at| {
            let mut swapped = letters.clone();
            swapped.swap(at - 1, at);
            self.list.find_letters(&swapped)
        });
        let moves = if length == word.length() { Moves::CHANGE } else { Moves::CHANGE_OR_RESIZE };
        let stripped = bare(word, "");
        let is_twin = |other: &Word| bare(other, "") == stripped;
        let twins = self.list.ids_of_length(word.length()).filter(|&id| {
            let is_alike =
                self.list.letters(id).zip(&letters).all(|(a, &b)| a == b || a | b >= 0x80);
            is_alike && is_twin(&self.list.word(id))
        });
        let others = self.list.around(word, moves).into_iter().chain(twins);
        let kinds = swaps.map(|id| (false, id)).chain(others.map(|id| (true, id)));
        let order = |(is_change, id)| {
            let (familiarity, other) = (self.list.familiarity(id), self.list.word(id));
            let doubts = [!is_twin(&other), !familiarity.is_common(), other.length() != length];
            (doubts, is_change, familiarity, other)
        };
        let mut near: Vec<_> = kinds.map(order).collect();
        near.sort_unstable();
        near.dedup();
        let near = near.into_iter().map(|(.., word)| word);
        near.filter(|word| !self.list.is_unfit(word)).take(3).collect()
    }

    fn explain_apart(&self, from: &Word, to: &Word) -> String {
        if self.is_restricted()
            && let Some(par) = self.par(from, to)
        {
            let kind = self.restrictions().map(|(_, kind)| kind).collect::<Vec<_>>().join(" or ");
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
        match group.len() {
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
