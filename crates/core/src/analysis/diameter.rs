//! The exact diameter from few searches (Takes and Kosters, "Determining the Diameter of Small
//! World Networks", 2011).
//!
//! A search from one word bounds the eccentricity of every other. A word whose upper bound does
//! not pass the greatest distance found is done with. Those bounds do not help in a graph whose
//! words are all alike. For that there are two [`proofs`], and where they fail, sweeps take the rest.

use std::cmp::Reverse;

use super::proofs;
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
        if searches >= FIRST_PROOF && searches.is_power_of_two() {
            let open: Vec<Node> = candidates.iter().map(|candidate| candidate.word).collect();
            // Each search has ruled out only its own word.
            let is_stuck = searches == FIRST_PROOF && open.len() + searches >= words;
            if proofs::by_opposites(distance, &open, &component.adjacency)
                || (is_stuck && proofs::by_hubs(distance, &open, component, work)?)
            {
                break;
            }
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
