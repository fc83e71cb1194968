//! Two ways to prove that no two of some words are more than a given distance apart, in a graph so
//! regular that a search from one word says nothing of the others. A proof that fails says nothing.

use crate::{
    Error, Work,
    graph::{Adjacency, Component, Levels, Node},
    search::sweep::{LANES, MAX_DEPTH, Sweep},
};

/// So few words are searched from one by one, whatever each search rules out.
const FEW_WORDS: usize = 32;

/// For rings, in O(log n) searches.
///
/// Two words can be joined through `a` or through `b`, so they are at most as far apart as the mean
/// of those two ways. Where `a` and `b` are opposite on a ring, that is just the diameter for half
/// of the words or more. A round that rules out few of them shows that this graph is no ring.
pub(super) fn by_opposites(distance: u32, words: &[Node], adjacency: &Adjacency) -> bool {
    let mut open = words.to_vec();
    let (mut from_a, mut from_b) = (Levels::default(), Levels::default());
    while let Some(&a) = open.first() {
        from_a.search_from(adjacency, a);
        let (b, eccentricity) = from_a.farthest();
        from_b.search_from(adjacency, b);
        let to_both = |word| from_a.distance(word) + from_b.distance(word);
        let (before, most) = (open.len(), open.iter().map(|&word| to_both(word)).max());
        open.retain(|&word| word != a && (to_both(word) + most.unwrap_or(0)) / 2 > distance);
        if eccentricity > distance || open.len() > FEW_WORDS.max(before - before / 8) {
            return false;
        }
    }
    true
}

/// For lists that hold every spelling, with one search for each hub and not for each word.
///
/// The words of a hub are one step apart. So where every word is less than `distance` from the
/// nearest of them, it is `distance` at most from each of them.
pub(super) fn by_hubs(
    distance: u32,
    words: &[Node],
    component: &Component,
    work: Work,
) -> Result<bool, Error> {
    if component.depth > MAX_DEPTH {
        return Ok(false);
    }
    let hubs = covering_hubs(words, &component.adjacency);
    let blocks: Vec<&[Node]> = hubs.chunks(LANES).collect();
    let is_near = |sweep: &mut Sweep, block: usize| {
        let mut is_near = false;
        sweep.run(blocks[block], |level, _, unfinished| {
            is_near = level < distance && unfinished.is_empty();
            level + 1 < distance
        });
        Ok(is_near)
    };
    Ok(work.map(blocks.len(), || Sweep::new(component), is_near)?.into_iter().all(|is| is))
}

/// Few hubs that hold all these words between them, chosen greedily.
fn covering_hubs(words: &[Node], adjacency: &Adjacency) -> Vec<Node> {
    let (mut is_covered, mut hubs) = (vec![false; adjacency.words], Vec::new());
    for &word in words {
        if !is_covered[word as usize] {
            let members = |hub: Node| adjacency.of(hub).iter().map(|&member| member as usize);
            let gain = |&&hub: &&Node| members(hub).filter(|&member| !is_covered[member]).count();
            let hub = *adjacency.of(word).iter().max_by_key(gain).expect("it has a neighbour");
            members(hub).for_each(|member| is_covered[member] = true);
            hubs.push(hub);
        }
    }
    hubs
}
