//! The exact diameter from few searches (Takes and Kosters, "Determining the Diameter of Small
//! World Networks", 2011).
//!
//! A search from one word bounds the eccentricity of every other. A word whose upper bound does
//! not pass the greatest distance found is done with. Those bounds do not help in a graph whose
//! words are all alike. There, searches from two opposite words settle a ring, and sweeps take the
//! rest.

use std::cmp::Reverse;

use crate::{
    Error, Work,
    graph::{Adjacency, Component, Components, Levels, Node},
    search::sweep::{LANES, MAX_DEPTH, Sweep},
};

/// A distance, and two words that are that far apart.
type Span = (u32, [Node; 2]);

/// Real lists seldom need this many searches. From here on, a proof is tried each time they double.
const FIRST_PROOF: usize = 32;

/// Two connected words that are as far apart as any. The graph has a word. A known bound
/// `at_most` on their distance spares the proof, and does not change the pair.
pub(super) fn farthest_pair(
    whole: &Adjacency,
    components: &Components,
    at_most: u32,
    work: Work,
) -> Result<[Node; 2], Error> {
    let mut largest_first: Vec<&[Node]> =
        components.iter().filter(|words| words.len() > 1).collect();
    largest_first.sort_by_key(|words| Reverse(words.len()));
    let (mut levels, mut renumbered) = (Levels::default(), vec![0; whole.words]);
    let mut best: Span = (0, [0, 0]);
    for words in largest_first {
        if at_most.min(words.len() as u32 - 1) <= best.0 {
            break;
        }
        let component = Component::new(whole, words, &mut levels, &mut renumbered);
        if let Some((distance, ends)) = farther_than(best.0, at_most, &component, work)? {
            best = (distance, ends.map(|end| component.originals[end as usize]));
        }
    }
    Ok(best.1)
}

struct Candidate {
    word: Node,
    lower: u32,
    upper: u32,
}

fn farther_than(
    mut distance: u32,
    at_most: u32,
    component: &Component,
    work: Work,
) -> Result<Option<Span>, Error> {
    let words = component.originals.len();
    let unbounded = |word| Candidate { word, lower: 0, upper: 2 * component.depth };
    let mut candidates: Vec<_> = (0..words as Node).map(unbounded).collect();
    let (mut levels, mut best) = (Levels::default(), None);
    for searches in 0usize.. {
        work.report(words - candidates.len(), words)?;
        candidates.retain(|candidate| candidate.upper.min(at_most) > distance);
        // In turn a word on the rim, which may raise the distance, and a central one, which
        // lowers the most bounds.
        let next = match searches % 2 {
            0 => candidates.iter().min_by_key(|candidate| candidate.lower),
            _ => candidates.iter().max_by_key(|candidate| candidate.upper),
        };
        let Some(&Candidate { word: source, .. }) = next else { break };
        if searches >= FIRST_PROOF
            && searches.is_power_of_two()
            && none_is_farther(distance, &candidates, &component.adjacency)
        {
            break;
        }
        let sweeps_cost = candidates.len().div_ceil(LANES) * component.depth as usize;
        if searches > 8 + sweeps_cost && component.depth <= MAX_DEPTH {
            let sources: Vec<Node> = candidates.iter().map(|candidate| candidate.word).collect();
            return Ok(sweep(component, &sources, work)?.filter(|span| span.0 > distance).or(best));
        }
        levels.search_from(&component.adjacency, source);
        let (farthest, eccentricity) = levels.farthest();
        if eccentricity > distance {
            (distance, best) = (eccentricity, Some((eccentricity, [source, farthest])));
        }
        for candidate in &mut candidates {
            let between = levels.distance(candidate.word);
            candidate.lower = candidate.lower.max(between).max(eccentricity - between);
            candidate.upper = candidate.upper.min(eccentricity + between);
        }
    }
    Ok(best)
}

/// Tries to prove that no two candidates are more than `distance` apart.
///
/// Two words can be joined through `a` or through `b`, so they are at most as far apart as the mean
/// of those two ways. Where `a` and `b` are opposite on a ring, that is just the diameter for half
/// of the words or more. A round that clears few of them shows that this graph is no ring.
fn none_is_farther(distance: u32, candidates: &[Candidate], adjacency: &Adjacency) -> bool {
    let mut open: Vec<Node> = candidates.iter().map(|candidate| candidate.word).collect();
    let (mut from_a, mut from_b) = (Levels::default(), Levels::default());
    while let Some(&a) = open.first() {
        from_a.search_from(adjacency, a);
        let (b, eccentricity) = from_a.farthest();
        from_b.search_from(adjacency, b);
        let to_both = |word| from_a.distance(word) + from_b.distance(word);
        let (before, most) = (open.len(), open.iter().map(|&word| to_both(word)).max());
        open.retain(|&word| word != a && (to_both(word) + most.unwrap_or(0)) / 2 > distance);
        if eccentricity > distance || (open.len() > FIRST_PROOF && open.len() > before - before / 8)
        {
            return false;
        }
    }
    true
}

/// The greatest distance from any of the sources.
fn sweep(component: &Component, sources: &[Node], work: Work) -> Result<Option<Span>, Error> {
    let blocks: Vec<&[Node]> = sources.chunks(LANES).collect();
    let spans = work.map(
        blocks.len(),
        || Sweep::new(component),
        |sweep, block| {
            let mut span = None;
            sweep.run(blocks[block], |distance, balls, unfinished| {
                if let Some(&word) = unfinished.first() {
                    let lane = (0..).find(|&lane| !balls[word as usize].has(lane));
                    span = lane.map(|lane| (distance + 1, [blocks[block][lane], word]));
                }
                true
            });
            Ok(span)
        },
    )?;
    Ok(spans.into_iter().flatten().max())
}
