//! Builds the whole graph as an adjacency matrix, and then searches it breadth-first.
//!
//! Time O(N² L), space O(N²), however near the target is. It shows that a word ladder is a
//! shortest path in a graph, and what it costs to write that graph down.

use std::collections::VecDeque;

use super::{Found, Meter, Observer, Problem, way_to};

pub(super) fn search(problem: &Problem, meter: &mut Meter<impl Observer>) -> Found {
    let Problem { ref words, start, target } = *problem;
    let count = words.len();
    meter.allocate(count.saturating_mul(count))?;
    meter.compare(count * (count - 1) / 2, problem.length())?;

    let mut adjacent = vec![false; count * count];
    for a in 0..count {
        for b in (0..a).filter(|&b| problem.one_apart(a, b)) {
            adjacent[a * count + b] = true;
            adjacent[b * count + a] = true;
        }
    }

    let mut parents = vec![None; count];
    parents[start] = Some(start);
    let mut queue = VecDeque::from([start]);
    while let Some(word) = queue.pop_front() {
        for other in 0..count {
            if adjacent[word * count + other] && parents[other].is_none() {
                meter.reach(other, word);
                parents[other] = Some(word);
                if other == target {
                    return Ok(Some(way_to(&parents, target)));
                }
                queue.push_back(other);
            }
        }
    }
    Ok(None)
}
