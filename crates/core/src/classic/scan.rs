//! Breadth-first search that finds a word's neighbours by comparing it with every unvisited word.
//!
//! Time O(N² L), space O(N). It needs no preparation, and is the one to write first.

use std::collections::VecDeque;

use super::{Found, Meter, Observer, Problem, way_to};

pub(super) fn search(problem: &Problem, meter: &mut Meter<impl Observer>) -> Found {
    let Problem { ref words, start, target } = *problem;
    let mut parents = vec![None; words.len()];
    let mut unvisited: Vec<usize> = (0..words.len()).filter(|&word| word != start).collect();
    let mut queue = VecDeque::from([start]);

    // The queue holds words in order of distance, so the first way to a word is a shortest one.
    while let Some(word) = queue.pop_front() {
        meter.compare(unvisited.len(), problem.length())?;
        for neighbour in unvisited.extract_if(.., |other| problem.one_apart(word, *other)) {
            meter.reach(neighbour, word);
            parents[neighbour] = Some(word);
            if neighbour == target {
                return Ok(Some(way_to(&parents, target)));
            }
            queue.push_back(neighbour);
        }
    }
    Ok(None)
}
