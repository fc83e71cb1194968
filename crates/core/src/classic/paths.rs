//! Breadth-first search over whole paths, each of which remembers only its own words.
//!
//! With b neighbours to a word and a ladder of d steps: time O(bᵈ N L), space O(bᵈ d). No path
//! knows where the others have been, so a word is visited once for every way to it. One shared
//! set of visited words is all that the other methods add.

use std::collections::VecDeque;

use super::{Found, Meter, Observer, Problem};

pub(super) fn search(problem: &Problem, meter: &mut Meter<impl Observer>) -> Found {
    let Problem { ref words, start, target } = *problem;
    let mut queue = VecDeque::from([vec![start]]);

    while let Some(path) = queue.pop_front() {
        let last = path[path.len() - 1];
        meter.compare(words.len(), problem.length())?;
        for next in (0..words.len()).filter(|&next| problem.one_apart(last, next)) {
            meter.spend(1, path.len())?;
            if path.contains(&next) {
                continue;
            }
            let longer = [&path[..], &[next]].concat();
            meter.extend(&longer, queue.len());
            if next == target {
                return Ok(Some(longer));
            }
            meter.allocate(size_of_val(&longer[..]) + 2 * size_of_val(&longer))?;
            queue.push_back(longer);
        }
    }
    Ok(None)
}
