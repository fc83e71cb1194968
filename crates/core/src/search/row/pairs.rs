//! Ends that belong together, as Crossclimb's do: they join into one word, or are a linked pair.

use hashbrown::HashMap;

use super::{
    lattice::Lattice,
    words::{Number, Words},
};
use crate::{WordList, list::WordId, word::Letter};

/// The first place of some paths, and a last word that belongs with its word.
pub(super) type Pair = (u32, Number);

/// The pairs of words that no rung names, the most familiar first.
pub(super) fn pairs(list: &WordList, lattice: &Lattice, words: &Words) -> Vec<Pair> {
    let [firsts, lasts] = [0, lattice.steps()].map(|depth| {
        let places = lattice.layer(depth).filter(|&at| !words.is_named(lattice.word(at)));
        let ends = places.filter_map(|at| Some((words.id(lattice.word(at))?, at)));
        ends.filter(|&(id, _)| !list.familiarity(id).is_unfit()).collect::<HashMap<_, _>>()
    });
    let spelt = |&id: &WordId| (list.letters(id).collect(), id);
    let ends: HashMap<Vec<Letter>, WordId> = firsts.keys().chain(lasts.keys()).map(spelt).collect();
    let mut lengths: Vec<usize> = ends.keys().map(Vec::len).collect();
    lengths.sort_unstable();
    lengths.dedup();

    let links = list.lexicon().cloned().unwrap_or_default().table("links").rows();
    let end = |text: &str| lengths.contains(&text.chars().count()).then(|| list.find_text(text))?;
    let linked =
        links.filter_map(|(from, rest)| Some([end(from)?, end(rest.split('\t').next()?)?]));
    let mut together: Vec<[WordId; 2]> = linked.collect();
    let mut letters = Vec::new();
    for (&first, &second) in lengths.iter().flat_map(|a| lengths.iter().map(move |b| (a, b))) {
        for id in list.ids_of_length(first + second) {
            letters.clear();
            letters.extend(list.letters(id));
            if let Some(&head) = ends.get(&letters[..first])
                && let Some(&tail) = ends.get(&letters[first..])
                && !list.familiarity(id).is_unfit()
            {
                together.push([head, tail]);
            }
        }
    }

    let both_ways = together.into_iter().flat_map(|[a, b]| [[a, b], [b, a]]);
    let pair = |[a, b]: [WordId; 2]| Some((*firsts.get(&a)?, lattice.word(*lasts.get(&b)?)));
    let mut pairs: Vec<Pair> = both_ways.filter_map(pair).collect();
    pairs.sort_by_key(|&(first, last)| {
        let [first, last] = [lattice.word(first), last].map(|word| lattice.entry(word));
        (first.cost + last.cost, &first.word, &last.word)
    });
    pairs.dedup();
    pairs
}
