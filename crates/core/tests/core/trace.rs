use std::collections::BTreeMap;

use proptest::prelude::*;
use wordladder_core::{
    Method, Moves, Rules, Solver,
    front_end::{Level, Side, Trace},
};

use crate::{
    read,
    reference::{Question, distances, questions, scattered},
    seeded, texts, word,
};

/// The words at each distance from one end, by a plain search.
fn plain_levels(q: &Question, side: Side) -> BTreeMap<usize, Vec<String>> {
    let mut words = q.allowed(&[&q.to]);
    words.retain(|&word| word != q.from);
    let mut levels = BTreeMap::<_, Vec<_>>::new();
    for (word, steps) in
        distances(if side == Side::From { &q.from } else { &q.to }, &words, q.moves)
    {
        levels.entry(steps).or_default().push(word.to_owned());
    }
    levels
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_trace_has_the_levels_of_a_plain_search_and_changes_nothing(q in questions(11)) {
        let (from, to) = (word(&q.from), word(&q.to));
        let methods = if q.rules().moves == Moves::CHANGE { Method::ALL } else { &[Method::Auto] };
        for &method in methods {
            let list = q.list();
            let solver = Solver::new(&list, &q.rules());
            let (plain, (run, trace)) = (method.run(&solver, &from, &to), method.trace(&solver, &from, &to));
            let answer = run.outcome.unwrap();
            prop_assert_eq!(&answer, &plain.outcome.unwrap());
            prop_assert!(method == Method::Auto || (run.visited, run.operations) == (plain.visited, plain.operations));
            prop_assert!(trace.operations.is_sorted() && trace.operations.iter().all(|&it| it <= run.operations));

            let mut depths = [0, 0];
            for (number, Level { side, level, words, .. }) in (1..).zip(&trace.levels) {
                depths[*side as usize] += 1;
                prop_assert_eq!(*level, depths[*side as usize]);
                let expected = plain_levels(&q, *side).remove(level).unwrap_or_default();
                if number == trace.levels.len() && answer.is_ok() && method != Method::Auto {
                    prop_assert!(texts(words).iter().all(|word| expected.contains(word)));
                } else {
                    prop_assert_eq!(texts(words), expected, "{}", method);
                }
            }
            if let Some(ladder) = answer.as_ref().ok().filter(|ladder| ladder.len() > 1) {
                prop_assert_eq!(depths[0] + depths[1], ladder.len() - 1);
                let is_two_ended = matches!(method, Method::Auto | Method::Bidirectional);
                prop_assert_eq!(trace.meeting.contains(&ladder[depths[0]]), is_two_ended);
            }

            // `reach` leaves a graph behind, which an untraced search would now use.
            solver.reach(&from, None);
            prop_assert_eq!(method.trace(&solver, &from, &to).1, trace);
        }
    }
}

#[test]
fn a_search_that_turns_to_the_graph_is_traced_once() {
    let list = read(&scattered("abcdefghijklmnopqrstuvwxyz", 3, 4).join("\n"));
    let solver = Solver::new(&list, &Rules::default());
    let stats = list.stats(3..=3, Moves::CHANGE, false, Default::default()).unwrap().remove(0);
    let (_, Trace { levels, meeting, .. }) =
        Method::Auto.trace(&solver, &stats.longest[0], &stats.longest[stats.diameter]);
    assert_eq!(levels.len(), stats.diameter);
    assert!(stats.longest.iter().any(|word| meeting.contains(word)));
}

#[test]
fn letter_operations_are_those_of_the_textbook() {
    let list = read("hot\ndot\ndog\nlot\nlog\ncog");
    let solver = Solver::new(&list, &Rules::default());
    let operations = |method: Method| method.run(&solver, &word("hit"), &word("cog")).operations;
    // hit, hot, dot, lot and dog are compared with the words that are still unvisited.
    assert_eq!(operations(Method::Scan), (6 + 5 + 3 + 2 + 1) * 3);
    assert_eq!(operations(Method::Matrix), 7 * 6 / 2 * 3);
    assert_eq!(operations(Method::Paths), 5 * 7 * 3);
    // 21 patterns are filed, and 13 are looked up.
    assert_eq!(operations(Method::Buckets), (21 + 13) * 3);
    // 7 words are filed, and 4 try 8 letters at 3 positions.
    assert_eq!(operations(Method::Bidirectional), (7 + 4 * 8 * 3) * 3);
}
