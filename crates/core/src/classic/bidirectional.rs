//! Breadth-first search from both ends, always growing the smaller side by one whole level. A
//! word's neighbours are found by trying each letter of the list's alphabet at each position.
//!
//! Time O(N L² A) at worst, space O(N L). With b neighbours to a word and a ladder of d steps, it
//! visits about 2b^(d/2) words where a search from one end visits bᵈ.

use std::collections::{BTreeSet, HashMap};

use super::{Found, Letter, Meter, Observer, Problem, way_to};

pub(super) fn search(problem: &Problem, meter: &mut Meter<impl Observer>) -> Found {
    let Problem { ref words, start, target } = *problem;
    let length = problem.length();
    meter.look_up(words.len(), length)?;
    let index_of: HashMap<&[Letter], usize> = words.iter().copied().zip(0..).collect();
    let mut alphabet: BTreeSet<Letter> = BTreeSet::new();
    words.iter().for_each(|word| alphabet.extend(*word));

    // Side 0 grows from the start, and side 1 from the target.
    let mut parents = [vec![None; words.len()], vec![None; words.len()]];
    parents[0][start] = Some(start);
    parents[1][target] = Some(target);
    let mut frontiers = [vec![start], vec![target]];

    while frontiers.iter().all(|frontier| !frontier.is_empty()) {
        let side = usize::from(frontiers[1].len() < frontiers[0].len());
        for word in std::mem::take(&mut frontiers[side]) {
            meter.look_up(length * alphabet.len(), length)?;
            for other in neighbours(words[word], &alphabet, &index_of) {
                if parents[side][other].is_some() {
                    continue;
                }
                meter.reach_on(side, other, word);
                parents[side][other] = Some(word);
                // No word was on both sides before this level, so the first meeting is a shortest.
                if parents[1 - side][other].is_some() {
                    let mut ladder = way_to(&parents[0], other);
                    ladder.extend(way_to(&parents[1], other).into_iter().rev().skip(1));
                    return Ok(Some(ladder));
                }
                frontiers[side].push(other);
            }
        }
    }
    Ok(None)
}

fn neighbours(
    word: &[Letter],
    alphabet: &BTreeSet<Letter>,
    index_of: &HashMap<&[Letter], usize>,
) -> Vec<usize> {
    let (mut trial, mut found) = (word.to_vec(), Vec::new());
    for at in 0..word.len() {
        for &letter in alphabet.iter().filter(|&&letter| letter != word[at]) {
            trial[at] = letter;
            found.extend(index_of.get(&trial[..]));
        }
        trial[at] = word[at];
    }
    // Letters are numbered as the list brings them, so their order must not show.
    found.sort_unstable();
    found
}
