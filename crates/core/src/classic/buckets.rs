//! Breadth-first search through wildcard patterns: `hot` is filed under `*ot`, `h*t` and `ho*`,
//! and its neighbours are the other words filed there.
//!
//! Time and space O(N L²): each word has L patterns of L letters. No two words are ever compared.

use std::collections::{HashMap, VecDeque};

use super::{Found, Letter, Meter, Problem, trace};

const WILDCARD: Letter = Letter::MAX;

fn patterns(word: &[Letter]) -> impl Iterator<Item = Vec<Letter>> {
    (0..word.len()).map(|at| [&word[..at], &[WILDCARD], &word[at + 1..]].concat())
}

pub(super) fn search(problem: &Problem, meter: &mut Meter) -> Found {
    let Problem { ref words, start, target } = *problem;
    let length = problem.length();
    let bytes_for_a_pattern = length * size_of::<Letter>() + 120;
    meter.allocate(words.len().saturating_mul(length * bytes_for_a_pattern))?;

    let mut buckets: HashMap<Vec<Letter>, Vec<usize>> = HashMap::new();
    for (index, word) in words.iter().enumerate() {
        for pattern in patterns(word) {
            buckets.entry(pattern).or_default().push(index);
        }
    }

    let mut parents = vec![None; words.len()];
    parents[start] = Some(start);
    let mut queue = VecDeque::from([start]);
    while let Some(word) = queue.pop_front() {
        // A bucket is taken out as it is used: a second look could find nothing new.
        for other in patterns(words[word]).filter_map(|pattern| buckets.remove(&pattern)).flatten()
        {
            if parents[other].is_none() {
                meter.visited += 1;
                parents[other] = Some(word);
                if other == target {
                    return Ok(Some(trace(&parents, target)));
                }
                queue.push_back(other);
            }
        }
    }
    Ok(None)
}
