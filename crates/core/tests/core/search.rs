use proptest::prelude::*;
use wordladder_core::{
    BigUint, Error, Judge, Method, Moves, Reason, Route, Rules, Solver, Word, WordList, Work,
    front_end::Batch,
};

use crate::{
    read,
    reference::{Question, distances, is_move, questions, scattered},
    seeded, texts, word,
};

fn route(via: Option<&str>, steps: Option<usize>) -> Route {
    let mut route = Route::default();
    (route.via, route.steps) = (via.map(word), steps);
    route
}

fn expected_reason(q: &Question) -> Reason {
    if !q.listed().contains(&q.to.as_str()) {
        Reason::TargetNotInList
    } else if q.avoid.contains(&q.to) {
        Reason::TargetAvoided
    } else {
        Reason::NotConnected
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn solve_count_and_all_match_brute_force(q in questions(11)) {
        let (list, from, to) = (q.list(), word(&q.from), word(&q.to));
        let (solver, expected) = (Solver::new(&list, &q.rules()), q.shortest());
        // First by probing, and then with the graph that `reach` leaves behind.
        for _ in 0..2 {
            let best = solver.solve(&from, &to).map(|ladder| texts(&ladder));
            prop_assert_eq!(best, expected.first().cloned().ok_or(expected_reason(&q)));
            if let Ok(ladders) = solver.shortest(&from, &to) {
                prop_assert_eq!(ladders.count(), BigUint::from(expected.len()));
                // Depth-first: by the best ladder that each longer start of it can still become.
                let best_from = |start: &[String]| expected.iter().position(|ladder| ladder.starts_with(start));
                let mut in_order = expected.clone();
                in_order.sort_by_key(|ladder| (1..=ladder.len()).map(|n| best_from(&ladder[..n])).collect::<Vec<_>>());
                prop_assert_eq!(ladders.into_iter().map(|ladder| texts(&ladder)).collect::<Vec<_>>(), in_order);
            }
            solver.reach(&from, None);
        }
    }

    #[test]
    fn every_method_finds_a_shortest_ladder(q in questions(11)) {
        let q = Question { moves: "change", ..q };
        prop_assume!(word(&q.from).length() == word(&q.to).length());
        let (list, expected) = (q.list(), q.shortest());
        for method in Method::ALL {
            match method.run(&Solver::new(&list, &q.rules()), &word(&q.from), &word(&q.to)).outcome.unwrap() {
                Ok(ladder) => prop_assert!(expected.contains(&texts(&ladder)), "{}", method),
                Err(reason) => prop_assert_eq!((expected.len(), reason), (0, expected_reason(&q))),
            }
        }
    }

    #[test]
    fn via_is_the_best_of_the_shortest_through_the_word(q in questions(13)) {
        // Brute force lists every ladder, and these moves give far too many.
        prop_assume!(!(q.moves.contains(',') || q.moves == "chunk") || q.words.len() < 11);
        let expected = q.ladders(&[&q.to, &q.via]).into_iter().find(|ladder| ladder.contains(&q.via));
        let list = q.list();
        let found = Solver::new(&list, &q.rules()).route(&word(&q.from), &word(&q.to), &route(Some(&q.via), None), Work::default());
        prop_assert_eq!(found.unwrap().ok().map(|ladder| texts(&ladder)), expected);
    }

    #[test]
    fn an_exact_length_is_found_or_ruled_out(q in questions(11), steps in 0usize..10, has_via: bool) {
        let via = has_via.then_some(q.via.as_str());
        let mut expected = q.ladders(&[&q.to, via.unwrap_or(&q.to)]);
        expected.retain(|ladder| ladder.len() == steps + 1 && (!has_via || ladder.contains(&q.via)));
        let list = q.list();
        match Solver::new(&list, &q.rules()).route(&word(&q.from), &word(&q.to), &route(via, Some(steps)), Work::default()).unwrap() {
            Ok(ladder) if steps <= 7 => prop_assert_eq!(&texts(&ladder), &expected[0]),
            Ok(ladder) => prop_assert!(expected.contains(&texts(&ladder))),
            Err(_) => prop_assert_eq!(expected.len(), 0),
        }
    }

    #[test]
    fn reach_matches_a_plain_search(q in questions(20), limit in prop::option::of(0usize..4)) {
        let found = distances(&q.from, &q.allowed(&[]), q.moves).into_iter().map(|(word, steps)| (steps, word.to_owned()));
        let mut expected: Vec<_> = found.filter(|(steps, _)| (1..=limit.unwrap_or(99)).contains(steps)).collect();
        expected.sort();
        let reached = Solver::new(&q.list(), &q.rules()).reach(&word(&q.from), limit);
        prop_assert_eq!(reached.into_iter().map(|(word, steps)| (steps, word.to_string())).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn check_accepts_exactly_the_legal_ladders(q in questions(9), picks: Vec<prop::sample::Index>) {
        let (list, legal) = (q.list(), q.ladders(&[&q.to]));
        let solver = Solver::new(&list, &q.rules());
        let par = distances(&q.from, &q.listed(), q.moves).get(q.to.as_str()).copied();
        let between = picks.iter().take(picks.len() % 3).map(|pick| pick.get(&q.words).0.clone());
        let guess: Vec<String> = [q.from.clone()].into_iter().chain(between).chain([q.to.clone()]).collect();
        for ladder in legal.iter().take(20).chain([&guess]) {
            let verdict = Judge::new(&solver).check(&ladder.iter().map(|text| word(text)).collect::<Vec<_>>(), None, None);
            let expected = legal.contains(ladder).then_some((ladder.len() - 1, par));
            prop_assert_eq!(verdict.ok().map(|valid| (valid.steps, Some(valid.par))), expected);
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_batch_answers_as_solve_does(q in questions(20)) {
        let list = q.list();
        let solver = Solver::new(&list, &q.rules());
        let ends: Vec<&str> = q.listed().into_iter().chain([q.from.as_str(), "x"]).collect();
        let pairs: Vec<[&str; 2]> = ends.iter().flat_map(|&a| ends.iter().map(move |&b| [a, b])).collect();
        for (mut batch, has_ladders) in [(Batch::steps_only(&solver), false), (Batch::with_ladders(&solver), true)] {
            pairs.iter().for_each(|[from, to]| batch.push(from, to).unwrap());
            let answers = batch.solve(Work::default()).unwrap();
            for (index, [from, to]) in pairs.iter().enumerate() {
                let (answer, expected) = (answers.get(index), solver.solve(&word(from), &word(to)));
                prop_assert_eq!(answer.steps(), expected.clone().map(|ladder| ladder.len() - 1));
                let mut spelled = String::new();
                answer.ladder().into_iter().flatten().for_each(|word| spelled += &word.to_word());
                prop_assert_eq!(spelled, texts(&expected.ok().filter(|_| has_ladders).unwrap_or_default()).concat());
            }
        }
    }
}

#[test]
fn alphabets_too_large_for_a_byte_give_the_same_answers() {
    let words = scattered("abcd", 5, 40);
    let plain = read(&words.join("\n"));
    // 16 bits a letter, and then 32.
    for letters in [300, 70_000] {
        let rare = ('\u{4e00}'..='\u{9fff}')
            .chain('가'..='힣')
            .chain('\u{20000}'..='\u{2a6df}')
            .take(letters);
        let filler: Vec<String> = rare.map(|letter| letter.to_string().repeat(5)).collect();
        let wide = read(&[&words[..200], &filler, &words[200..]].concat().join("\n"));
        for (from, to) in words.iter().zip(words.iter().rev()).step_by(9) {
            let solve = |list| Solver::new(list, &Rules::default()).solve(&word(from), &word(to));
            assert_eq!(solve(&wide), solve(&plain));
        }
    }
}

/// `diamonds` choices of two ways, one after another.
fn chain_of_diamonds(diamonds: usize) -> (WordList, Word, Word) {
    let spell = |done: usize, middle: &str| {
        word(&format!("{}{middle}{}", "bb".repeat(done), "aa".repeat(diamonds - done - 1)))
    };
    let words: Vec<Word> = (0..diamonds)
        .flat_map(|done| ["ab", "ba", "bb"].map(|middle| spell(done, middle)))
        .collect();
    (words.iter().collect(), spell(0, "aa"), spell(diamonds - 1, "bb"))
}

#[test]
fn ladders_beyond_64_bits_are_counted_and_streamed() {
    let (list, from, to) = chain_of_diamonds(100);
    let ladders = Solver::new(&list, &Rules::default()).shortest(&from, &to).unwrap();
    assert_eq!(ladders.count(), BigUint::from(1u8) << 100);
    let first: std::collections::HashSet<_> = ladders.into_iter().take(50).collect();
    assert_eq!(first.len(), 50);
}

#[test]
fn cold_to_warm_has_an_everyday_ladder_of_every_length_to_40() {
    let list = WordList::english(4..=4);
    let (solver, [from, to]) = (Solver::new(&list, &Rules::default()), ["cold", "warm"].map(word));
    for steps in 4..=40 {
        let ladder =
            solver.route(&from, &to, &route(None, Some(steps)), Work::default()).unwrap().unwrap();
        assert_eq!(
            Judge::new(&solver).check(&ladder, Some(&from), Some(&to)).unwrap().steps,
            steps
        );
        assert!(ladder.windows(2).all(|pair| is_move(&pair[0], &pair[1], "change")));
        assert!(ladder.iter().all(|word| list.is_common(word)), "{ladder:?}");
    }
}

#[test]
fn parity_rules_out_a_length_at_once() {
    let list = read(&scattered("01", 10, 100).join("\n"));
    let [from, to] = ["0000000000", "0000000011"].map(word);
    let found = Solver::new(&list, &Rules::default()).route(
        &from,
        &to,
        &route(None, Some(41)),
        Work::default(),
    );
    assert_eq!(found.unwrap(), Err(Reason::NoSuchLength));
}

#[test]
fn methods_stop_at_their_limit_and_name_one_that_will_do() {
    let list = read(&scattered("abcdef", 6, 100).join("\n"));
    let run = Method::Matrix.run(
        &Solver::new(&list, &Rules::default()),
        &word("aaaaaa"),
        &word("ffffff"),
    );
    assert!(
        matches!(run.outcome, Err(Error::Limit(cause)) if cause.contains("512 MiB") && cause.contains("auto"))
    );
}

#[test]
fn no_ladder_is_explained() {
    let list = WordList::english(4..=4);
    let solver = Solver::new(&list, &Rules::default());
    let explain = |from, to| {
        let [from, to] = [from, to].map(word);
        let reason = solver.solve(&from, &to).unwrap_err();
        solver.explain(&wordladder_core::Question::new(from, to), reason)
    };
    assert_eq!(explain("cold", "wram").near[0], word("warm"));
    assert!(explain("cold", "qqqq").near.is_empty());
    assert!(explain("cold", "envy").cause.starts_with("“envy” is cut off"));
    assert!(explain("envy", "cold").cause.starts_with("“envy” is cut off"));
    assert_eq!(Moves::default().rule(), "change one letter");
}

/// A start that is not listed is always probed, and here more spellings pass than one round holds.
#[test]
fn probing_finds_hundreds_of_neighbours() {
    for (letters, length) in [('а'..='я', 7), ('а'..='я', 11), ('一'..='乿', 5)] {
        let start = vec!['a'; length];
        let changed = |(at, letter)| {
            let mut word = start.clone();
            word[at] = letter;
            String::from_iter(word)
        };
        let changes = (0..length).flat_map(|at| letters.clone().map(move |letter| (at, letter)));
        let mut neighbours: Vec<String> = changes.map(changed).collect();
        neighbours.sort();
        let list = read(&neighbours.join("\n"));
        let start = word(&String::from_iter(&start));
        let reached = Solver::new(&list, &Rules::default()).reach(&start, Some(1));
        assert_eq!(reached.iter().map(|(word, _)| word.as_str()).collect::<Vec<_>>(), neighbours);
    }
}
