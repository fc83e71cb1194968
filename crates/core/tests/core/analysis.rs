use proptest::prelude::*;
use wordladder_core::{
    ALL_LENGTHS, Error, Moves, Rules, Solver, Work,
    front_end::{Batch, Watch},
};

use crate::{
    read,
    reference::{distance_table, distances, is_move, questions, scattered},
    seeded, texts,
};

fn histogram(all_distances: impl Iterator<Item = usize>) -> Vec<u64> {
    let mut ordered_pairs = Vec::new();
    for distance in all_distances.filter(|distance| (1..usize::MAX).contains(distance)) {
        ordered_pairs.resize(ordered_pairs.len().max(distance), 0);
        ordered_pairs[distance - 1] += 1;
    }
    ordered_pairs.into_iter().map(|count| count / 2).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn stats_and_edges_match_plain_searches(q in questions(22)) {
        let (list, words, moves) = (q.list(), q.listed(), q.rules().moves);
        let reached: Vec<_> = words.iter().map(|word| distances(word, &words, q.moves)).collect();
        let pairs = histogram(reached.iter().flat_map(|row| row.values().copied()));
        let [row] = &list.stats(ALL_LENGTHS, moves, true, Work::default()).unwrap()[..] else { panic!("one graph") };
        prop_assert_eq!((row.words, row.edges, row.diameter), (words.len(), pairs.first().copied().unwrap_or(0), pairs.len()));
        prop_assert_eq!(row.pairs.as_ref(), Some(&pairs));
        prop_assert_eq!(row.largest, reached.iter().map(|row| row.len()).max().unwrap());
        prop_assert_eq!(row.isolated, reached.iter().filter(|row| row.len() == 1).count());
        prop_assert_eq!(row.components, words.iter().zip(&reached).filter(|(word, row)| row.keys().next() == Some(word)).count());
        let longest = texts(&row.longest);
        prop_assert_eq!(distances(&longest[0], &words, q.moves)[longest[row.diameter].as_str()], row.diameter);

        let mut expected: Vec<[String; 2]> = words.iter().flat_map(|a| words.iter().map(|b| [a.to_string(), b.to_string()])).collect();
        expected.retain(|[a, b]| a < b && is_move(a, b, q.moves));
        expected.sort();
        let edges = list.edges(ALL_LENGTHS, moves, Work::default()).unwrap().map(|(a, b)| [a.to_string(), b.to_string()]);
        prop_assert_eq!(edges.collect::<Vec<_>>(), expected);
    }
}

/// A path of `length` steps with no short cuts: each step changes the next of 50 letters.
fn snake(length: usize) -> Vec<String> {
    let letter = |step: usize, at: usize| char::from(b'a' + ((step + 49 - at) / 50) as u8);
    (0..=length).map(|step| (0..50).map(|at| letter(step, at)).collect()).collect()
}

/// Sparse, dense, so regular that bounds never help, and too deep for sweeps.
fn large_lists() -> [Vec<String>; 4] {
    [scattered("abcdef", 5, 16), scattered("abcdefg", 4, 90), scattered("01", 11, 100), snake(1030)]
}

#[test]
fn sweeps_of_many_blocks_match_plain_searches() {
    for words in large_lists() {
        let (list, table) = (read(&words.join("\n")), distance_table(&words));
        let rows = list.stats(ALL_LENGTHS, Moves::CHANGE, true, Work::default()).unwrap();
        let pairs = histogram(table.iter().flatten().copied());
        assert_eq!((rows[0].diameter, rows[0].pairs.as_ref()), (pairs.len(), Some(&pairs)));

        let solver = Solver::new(&list, &Rules::default());
        let mut batch = Batch::steps_only(&solver);
        let questions: Vec<_> =
            (0..8000).map(|n| (n % words.len(), n * n / 7 % words.len())).collect();
        questions.iter().for_each(|&(a, b)| batch.push(&words[a], &words[b]).unwrap());
        let answers = batch.solve(Work::default()).unwrap();
        for (index, &(a, b)) in questions.iter().enumerate() {
            assert_eq!(answers.get(index).steps().unwrap_or(usize::MAX), table[a][b]);
        }
    }
}

#[test]
fn stats_depend_on_neither_the_order_of_the_list_nor_the_threads() {
    for mut words in large_lists() {
        let stats = |words: &[String], threads| {
            let work = Work::default().threads(Some(threads));
            read(&words.join("\n")).stats(ALL_LENGTHS, Moves::CHANGE, true, work).unwrap()
        };
        let first = stats(&words, 1);
        words.reverse();
        assert_eq!(stats(&words, 3), first);
    }
}

#[test]
fn a_watch_can_cancel() {
    struct Stop;
    impl Watch for Stop {
        fn proceed(&self, _: u64, _: u64) -> bool {
            false
        }
    }
    let stats = read("hot\ndot").stats(ALL_LENGTHS, Moves::CHANGE, true, Work::watched(&Stop));
    assert!(matches!(stats, Err(Error::Cancelled)));
}
