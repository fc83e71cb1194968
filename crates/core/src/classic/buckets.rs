//! Breadth-first search through wildcard patterns: `hot` is filed under `*ot`, `h*t` and `ho*`,
//! and its neighbours are the other words filed there.
//!
//! Time and space O(N L²): each word has L patterns of L letters. No two words are ever compared.

use std::collections::{HashMap, VecDeque};

use super::{Found, Letter, Meter, Observer, Problem, way_to};

pub(super) const WILDCARD: Letter = Letter::MAX;

fn patterns(word: &[Letter]) -> impl Iterator<Item = Vec<Letter>> {
    (0..word.len()).map(|at| [&word[..at], &[WILDCARD], &word[at + 1..]].concat())
}

pub(super) fn search(problem: &Problem, meter: &mut Meter<impl Observer>) -> Found {
    let Problem { ref words, start, target } = *problem;
    let length = problem.length();
    meter.allocate(words.len().saturating_mul(length * (length * size_of::<Letter>() + 120)))?;
    meter.look_up(words.len() * length, length)?;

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
        for pattern in patterns(words[word]) {
            meter.look_up(1, length)?;
            // A bucket is taken out as it is used: a second look could find nothing new.
            let bucket = buckets.remove(&pattern).inspect(|_| meter.open(word, &pattern));
            for other in bucket.into_iter().flatten() {
                if parents[other].is_some() {
                    continue;
                }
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
