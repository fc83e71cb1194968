//! The contract, written as plainly as can be, with nothing from the crate under test.

use std::collections::{BTreeMap, VecDeque};

use proptest::prelude::*;
use unicode_segmentation::UnicodeSegmentation;
use wordladder_core::{Rules, WordList};

use crate::{read, word};

pub fn is_move(a: &str, b: &str, moves: &str) -> bool {
    let [mut a, mut b] = [a, b].map(|word| word.graphemes(true).collect::<Vec<_>>());
    if a.len() > b.len() {
        std::mem::swap(&mut a, &mut b);
    }
    if moves.contains("chunk") && is_chunk(&a, &b) {
        return true;
    }
    if a.len() < b.len() {
        return moves.contains("resize")
            && (0..b.len()).any(|i| [&b[..i], &b[i + 1..]].concat() == a);
    }
    let changed = a.iter().zip(&b).filter(|(a, b)| a != b).count();
    a.sort();
    b.sort();
    (moves.contains("change") && changed == 1)
        || (moves.contains("anagram") && changed > 0 && a == b)
}

/// Tries every run of the longer word, `b`, against every run of the other.
fn is_chunk(a: &[&str], b: &[&str]) -> bool {
    let runs = |word: &[&str]| {
        let length = word.len();
        (0..=length)
            .flat_map(move |start| (start..=length.min(start + 3)).map(move |end| (start, end)))
    };
    a != b
        && runs(b).filter(|(start, end)| 2 * (end - start) <= b.len()).any(|(start, end)| {
            runs(a).any(|(from, to)| a[..from] == b[..start] && a[to..] == b[end..])
        })
}

/// Steps from `from` to each word that it reaches.
pub fn distances<'a>(from: &'a str, words: &[&'a str], moves: &str) -> BTreeMap<&'a str, usize> {
    let (mut found, mut queue) = (BTreeMap::from([(from, 0)]), VecDeque::from([from]));
    while let Some(at) = queue.pop_front() {
        for &next in words {
            if !found.contains_key(next) && is_move(at, next, moves) {
                found.insert(next, found[at] + 1);
                queue.push_back(next);
            }
        }
    }
    found
}

/// A small list, some rules and three words.
#[derive(Clone, Debug)]
pub struct Question {
    /// Each word with its score.
    pub words: Vec<(String, u8)>,
    pub moves: &'static str,
    pub avoid: Vec<String>,
    pub common: bool,
    pub from: String,
    pub via: String,
    pub to: String,
}

/// Plain letters, letters of several bytes, and letters of several characters.
const ALPHABETS: [[&str; 3]; 4] =
    [["a", "b", "c"], ["z", "é", "9"], ["e", "ы", "e\u{331}"], ["का", "क", "字"]];

/// Padding puts the letters that differ in one limb, across two, or deep in a long word.
const PADDINGS: [usize; 5] = [0, 0, 0, 6, 30];

pub fn questions(most_words: usize) -> impl Strategy<Value = Question> {
    let moves = &[
        "change",
        "change",
        "change",
        "resize",
        "anagram",
        "change,resize",
        "change,anagram",
        "change,resize,anagram",
        "chunk",
        "change,resize,chunk",
        "anagram,chunk",
    ];
    let shape = (
        prop::sample::select(&ALPHABETS),
        prop::sample::select(&PADDINGS),
        prop::sample::select(moves),
    );
    shape.prop_flat_map(move |(alphabet, padding, moves)| {
        let lengths = match moves {
            _ if moves.contains("chunk") => 1..=5,
            _ if moves.contains("resize") => 1..=3,
            _ => 3..=3,
        };
        let any_word = prop::collection::vec(prop::sample::select(alphabet.to_vec()), lengths)
            .prop_map(move |letters| "p".repeat(padding) + &letters.concat());
        let scored = (1u8..6).prop_flat_map({
            let any_word = any_word.clone();
            move |scores| prop::collection::btree_map(any_word.clone(), 0..scores, 2..=most_words)
        });
        let words = scored.prop_map(Vec::from_iter).prop_shuffle();
        words.prop_flat_map(move |words| {
            let listed = prop::sample::select(
                words.iter().map(|(word, _)| word.clone()).collect::<Vec<_>>(),
            );
            let end = prop_oneof![8 => listed.clone(), 1 => any_word.clone()];
            let avoid =
                prop_oneof![2 => Just(Vec::new()), 1 => prop::collection::vec(listed, 1..3)];
            (avoid, prop::bool::weighted(0.2), end.clone(), end.clone(), end).prop_map(
                move |(avoid, common, from, via, to)| Question {
                    words: words.clone(),
                    moves,
                    avoid,
                    common,
                    from,
                    via,
                    to,
                },
            )
        })
    })
}

impl Question {
    pub fn list(&self) -> WordList {
        let entries: Vec<String> =
            self.words.iter().map(|(word, score)| format!("\"{word}\":{score}")).collect();
        read(&format!("{{{}}}", entries.join(",")))
    }

    pub fn rules(&self) -> Rules {
        let mut rules = Rules::default();
        rules.moves = self.moves.parse().unwrap();
        rules.avoid = self.avoid.iter().map(|text| word(text)).collect();
        rules.common = self.common;
        rules
    }

    pub fn listed(&self) -> Vec<&str> {
        self.words.iter().map(|(word, _)| word.as_str()).collect()
    }

    fn rank(&self, word: &str) -> usize {
        let score = self.words.iter().find(|(listed, _)| listed == word).unwrap().1;
        1 + self.words.iter().filter(|(_, other)| *other > score).count()
    }

    pub fn is_common(&self, word: &str) -> bool {
        self.rank(word) <= self.words.len().div_ceil(2)
    }

    /// The words that a ladder may take after its first.
    pub fn allowed(&self, named: &[&str]) -> Vec<&str> {
        let is_allowed = |word: &&str| {
            !self.avoid.iter().any(|avoided| avoided == word)
                && (!self.common || self.is_common(word) || named.contains(word))
        };
        self.listed().into_iter().filter(is_allowed).collect()
    }

    /// What "best" sorts by.
    pub fn merit(&self, ladder: &[String]) -> (usize, usize, usize, Vec<String>) {
        let uncommon = ladder[1..].iter().filter(|word| !self.is_common(word)).count();
        let ranks = ladder[1..].iter().map(|word| self.rank(word)).sum();
        (ladder.len(), uncommon, ranks, ladder.to_vec())
    }

    /// Every ladder of any length, the best first.
    pub fn ladders(&self, named: &[&str]) -> Vec<Vec<String>> {
        let allowed = self.allowed(named);
        let neighbours = |word| {
            allowed
                .iter()
                .copied()
                .filter(|next| is_move(word, next, self.moves))
                .collect::<Vec<_>>()
        };
        let links: BTreeMap<&str, _> = allowed
            .iter()
            .chain([&self.from.as_str()])
            .map(|&word| (word, neighbours(word)))
            .collect();
        let (mut ladders, mut paths) = (Vec::new(), vec![vec![self.from.as_str()]]);
        while let Some(path) = paths.pop() {
            let last = path[path.len() - 1];
            if last != self.to {
                paths.extend(
                    links[last]
                        .iter()
                        .filter(|next| !path.contains(next))
                        .map(|&next| [&path[..], &[next]].concat()),
                );
            } else if allowed.contains(&last) {
                ladders.push(path.iter().map(|word| word.to_string()).collect::<Vec<_>>());
            }
        }
        ladders.sort_by_cached_key(|ladder| self.merit(ladder));
        ladders
    }

    pub fn shortest(&self) -> Vec<Vec<String>> {
        let ladders = self.ladders(&[&self.to]);
        ladders.iter().filter(|ladder| ladder.len() == ladders[0].len()).cloned().collect()
    }
}

/// A fixed share of all the words of `length` letters over `alphabet`, for lists too big to shrink.
pub fn scattered(alphabet: &str, length: u32, percent: u64) -> Vec<String> {
    let letters: Vec<char> = alphabet.chars().collect();
    let is_kept = |n: &usize| {
        (*n as u64 ^ 0x5bd1).pow(2).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40
            < (percent << 24) / 100
    };
    let spell = |n: usize| {
        (0..length).map(|at| letters[n / letters.len().pow(at) % letters.len()]).collect()
    };
    (0..letters.len().pow(length)).filter(is_kept).map(spell).collect()
}

/// All distances among words of one length, by `change` moves; `usize::MAX` for none.
pub fn distance_table(words: &[String]) -> Vec<Vec<usize>> {
    let one_apart =
        |a: &str, b: &str| a.chars().zip(b.chars()).filter(|(a, b)| a != b).count() == 1;
    let links: Vec<Vec<usize>> = words
        .iter()
        .map(|a| (0..words.len()).filter(|&b| one_apart(a, &words[b])).collect())
        .collect();
    let row = |source: usize| {
        let (mut row, mut queue) = (vec![usize::MAX; words.len()], VecDeque::from([source]));
        row[source] = 0;
        while let Some(at) = queue.pop_front() {
            for &next in &links[at] {
                if row[next] == usize::MAX {
                    row[next] = row[at] + 1;
                    queue.push_back(next);
                }
            }
        }
        row
    };
    (0..words.len()).map(row).collect()
}
