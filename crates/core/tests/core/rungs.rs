//! Rows of rungs, held against every ladder that a small list has.

use std::collections::{BTreeMap, BTreeSet};

use proptest::{prelude::*, sample::Index};
use unicode_segmentation::UnicodeSegmentation;
use wordladder_core::{
    BigUint, Error, Hint, Judge, Question, Reason, Route, Rules, Solver, WordList, Work, settings,
};

use crate::{
    read,
    reference::{self, is_move, questions, scattered},
    seeded, texts, word,
};

type Ladder = Vec<String>;

pub fn question(row: &str) -> Question {
    Question::of_row(row.split(' ').map(|rung| rung.parse().unwrap())).unwrap()
}

fn is_named(rung: &str) -> bool {
    !rung.contains(['.', '?', '_'])
}

fn fits_rung(word: &str, rung: &str) -> bool {
    let [word, known] = [word, rung].map(|text| text.graphemes(true).collect::<Vec<_>>());
    let is_alike = word.iter().zip(&known).all(|(own, known)| *known == "?" || own == known);
    rung == "_" || (word.len() == known.len() && is_alike)
}

/// `matches` has each word with each rung that it fits.
fn fits(ladder: &[&str], row: &[&str], any_order: bool, matches: &[[&str; 2]]) -> bool {
    let Some((word, rest)) = ladder.split_first() else { return row.iter().all(|it| *it == "...") };
    match row.first() {
        Some(&"...") => fits(rest, row, false, matches) || fits(ladder, &row[1..], false, matches),
        _ => (0..row.len()).take(if any_order { 99 } else { 1 }).any(|at| {
            matches.contains(&[word, row[at]])
                && fits(rest, &[&row[..at], &row[at + 1..]].concat(), any_order, matches)
        }),
    }
}

/// Every ladder from every word.
fn every_ladder<'a>(
    q: &'a reference::Question,
    named: &[&str],
    starts: &[&'a str],
) -> Vec<Vec<&'a str>> {
    let allowed = q.allowed(named);
    let steps = |word| allowed.iter().copied().filter(|it| is_move(word, it, q.moves)).collect();
    let links: BTreeMap<&str, Vec<&str>> =
        starts.iter().chain(&allowed).map(|&word| (word, steps(word))).collect();
    let mut ladders: Vec<Vec<&str>> = links.keys().map(|&start| vec![start]).collect();
    let mut next = 0;
    while let Some(ladder) = ladders.get(next).cloned() {
        let steps = links[ladder[ladder.len() - 1]].iter().filter(|word| !ladder.contains(word));
        ladders.extend(steps.map(|&word| [&ladder[..], &[word]].concat()));
        next += 1;
    }
    ladders
}

/// The shortest ladders that fit, the best first.
fn fitting(q: &reference::Question, row: &[String], any_order: bool) -> Vec<Ladder> {
    let row: Vec<&str> = row.iter().map(String::as_str).collect();
    let named: Vec<&str> = row.iter().copied().filter(|it| is_named(it)).collect();
    let starts: Vec<&str> = named.iter().copied().filter(|it| any_order || *it == row[0]).collect();
    let words = [q.listed(), starts.clone()].concat();
    let pairs = words.iter().flat_map(|&word| row.iter().map(move |&rung| [word, rung]));
    let matches: Vec<_> = pairs.filter(|[word, rung]| fits_rung(word, rung)).collect();
    let mut all = every_ladder(q, &named, &starts);
    all.retain(|it| (!any_order || it.len() == row.len()) && fits(it, &row, any_order, &matches));
    let shortest = all.iter().map(Vec::len).min();
    all.retain(|ladder| Some(ladder.len()) == shortest);
    let mut all: Vec<Ladder> =
        all.iter().map(|it| it.iter().map(|&word| word.into()).collect()).collect();

    let has_blank_ends = match any_order {
        true => row.iter().filter(|&&rung| rung == "_").count() >= 2,
        false => row[0] == "_" && row[row.len() - 1] == "_",
    };
    all.sort_by_cached_key(|ladder| {
        let [a, b] = [&ladder[0], &ladder[ladder.len() - 1]].map(String::as_str);
        let joins = [[a, b], [b, a]].iter().any(|it| q.listed().contains(&it.concat().as_str()));
        let is_paired = has_blank_ends && joins && !named.contains(&a) && !named.contains(&b);
        // The merit of a ladder leaves out its first word.
        let unnamed = ladder.iter().filter(|word| !named.contains(&word.as_str())).cloned();
        let (_, uncommon, ranks, _) =
            q.merit(&[String::new()].into_iter().chain(unnamed).collect::<Vec<_>>());
        (!is_paired, uncommon, ranks, ladder.clone())
    });
    let mut reverses = BTreeSet::<Ladder>::new();
    all.retain(|it| {
        !any_order
            || (!reverses.contains(it) && reverses.insert(it.iter().rev().cloned().collect()))
    });
    all
}

/// Most rows are made from a real ladder, so that something fits.
pub fn rows(any_order: bool) -> impl Strategy<Value = (reference::Question, Vec<String>)> {
    let rung = (0..12, any::<Index>(), any::<u64>());
    (questions(7), prop::collection::vec(rung, 2..7), any::<Index>()).prop_map(
        move |(q, rungs, pick)| {
            let ladders = every_ladder(&q, &[], &[&q.from]);
            let model: Vec<String> = pick.get(&ladders).iter().map(|&word| word.into()).collect();
            let rungs = rungs.into_iter().take(model.len().max(2)).enumerate();
            let mut row: Vec<String> = rungs
                .map(|(at, (kind, other, holes))| {
                    let other = &other.get(&q.words).0;
                    let own = model.get(at).unwrap_or(other);
                    let letter =
                        |(at, letter)| if holes >> (at % 64) & 1 == 1 { "?" } else { letter };
                    match kind {
                        0..2 if !any_order => "...".into(),
                        0..5 => "_".into(),
                        // A lone `?` is a blank.
                        5..8 if word(own).length() > 1 => {
                            own.graphemes(true).enumerate().map(letter).collect()
                        }
                        8 => other.clone(),
                        _ => own.clone(),
                    }
                })
                .collect();
            if row.iter().all(|rung| rung == "_" || rung == "...") {
                row[0] = model[0].clone();
            }
            row.rotate_left(usize::from(any_order));
            (q, row)
        },
    )
}

fn listed(solver: &Solver, question: &Question) -> (Vec<Ladder>, BigUint) {
    let Ok(answers) = solver.answers(question, Work::default()).unwrap() else {
        return Default::default();
    };
    let count = answers.count(Work::default()).unwrap();
    (answers.into_iter().map(|ladder| texts(&ladder.unwrap())).collect(), count)
}

fn agree(
    solver: &Solver,
    question: &Question,
    mut expected: Vec<Ladder>,
) -> Result<(), TestCaseError> {
    let best = solver.answer(question, Work::default()).unwrap().ok().map(|it| texts(&it));
    let (mut found, count) = listed(solver, question);
    prop_assert_eq!((best.as_ref(), found.first()), (expected.first(), expected.first()));
    prop_assert_eq!(count, expected.len().into());
    found.sort();
    expected.sort();
    prop_assert_eq!(found, expected);
    Ok(())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_row_has_the_ladders_that_fit((q, row) in rows(false)) {
        let question = question(&row.join(" "));
        prop_assume!(question.ends().is_none());
        agree(&Solver::new(&q.list(), &q.rules()), &question, fitting(&q, &row, false))?;
    }

    #[test]
    fn a_row_in_any_order_has_each_ladder_once((q, row) in rows(true)) {
        let question = question(&row.join(" ")).any_order(true);
        agree(&Solver::new(&q.list(), &q.rules()), &question, fitting(&q, &row, true))?;
    }

    #[test]
    fn via_and_steps_are_listed_and_counted(q in questions(8), steps in prop::option::of(0usize..7), has_via: bool) {
        let via = if has_via { &q.via } else { &q.to };
        let mut expected = q.ladders(&[&q.to, via]);
        expected.retain(|ladder| ladder.contains(via));
        let words = steps.map(|steps| steps + 1).or(expected.first().map(Vec::len));
        expected.retain(|ladder| Some(ladder.len()) == words);
        let mut route = Route::default();
        (route.via, route.steps) = (has_via.then(|| word(via)), steps);
        let question = Question::new(word(&q.from), word(&q.to)).route(route);
        agree(&Solver::new(&q.list(), &q.rules()), &question, expected)?;
    }

    #[test]
    fn a_hint_is_a_letter_of_the_best_ladder((q, row) in rows(false)) {
        let (question, list) = (question(&row.join(" ")), q.list());
        let hinted = Solver::new(&list, &q.rules()).hint_for(&question, Work::default()).unwrap();
        if let Ok((_, Hint::Letter { rung, position, letter, .. })) = hinted {
            let word = &fitting(&q, &row, false)[0][rung];
            prop_assert!(!row.contains(word));
            prop_assert_eq!(word.graphemes(true).nth(position), Some(letter.as_str()));
        }
    }

    #[test]
    fn check_counts_the_steps_that_finish_a_ladder(q in questions(7), pick: Index) {
        let starts = every_ladder(&q, &[], &[&q.from]);
        let start = pick.get(&starts);
        prop_assume!(start.last() != Some(&&*q.to) && q.allowed(&[]).contains(&start[0]));
        let whole = every_ladder(&q, &[&q.to], &[]).into_iter();
        let whole = whole.filter(|it| it.starts_with(start) && it.last() == Some(&&*q.to));
        let (list, words) = (q.list(), start.iter().map(|it| word(it)).collect::<Vec<_>>());
        let row = Judge::new(&Solver::new(&list, &q.rules())).row(&words, None, Some(&word(&q.to)));
        prop_assert_eq!(row.steps_left, Some(whole.map(|it| it.len() - start.len()).min()));
    }
}

#[test]
fn rows_work_with_sounds_and_chunks() {
    let list = read("chip\nship\nsheep\nshop\nhop\nhope\nchop\ncheap\nhip\nheap");
    for moves in ["sound", "chunk", "sound,change"] {
        let solver = Solver::new(&list, &Rules::default().moves(moves.parse().unwrap()));
        let words: Vec<_> = list.words(1..=9).map(|(word, _)| word).collect();
        let pairs = words.iter().flat_map(|a| words.iter().map(move |b| [a, b]));
        let ladders = pairs.map(|[a, b]| vec![word("chip"), a.clone(), b.clone(), word("hop")]);
        let legal = ladders.filter(|it| Judge::new(&solver).check(it, None, None).is_ok());
        let expected: Vec<Ladder> = legal.map(|it| texts(&it)).collect();
        let (mut found, count) = listed(&solver, &question("chip _ _ hop"));
        found.sort();
        assert!(expected.len() > 3, "{moves}");
        assert_eq!((count, found), (expected.len().into(), expected), "{moves}");
    }
}

#[test]
fn ends_that_belong_together_come_first() {
    let list = WordList::all_english();
    let solver = Solver::new(&list, &Rules::default());
    let ends = |question: Question| {
        let ladder = texts(&solver.answer(&question, Work::default()).unwrap().unwrap());
        [ladder[0].clone(), ladder[ladder.len() - 1].clone()]
    };
    assert_eq!(ends(question("_ flow flaw flat fiat fist _")), ["blow", "fish"]);
    assert_eq!(ends(question("_ fiat flow _ flat fist flaw").any_order(true)), ["blow", "fish"]);
    // The links have air and bag, and by code point aar would come first.
    let list = read("aar\nair\nfar\nfir\nfor\nbar\nbag\nbad");
    let (found, _) = listed(&Solver::new(&list, &Rules::default()), &question("_ fir far bar _"));
    assert_eq!(found[0], ["air", "fir", "far", "bar", "bag"]);
    assert_eq!(found[1], ["air", "fir", "far", "bar", "aar"]);
}

#[test]
fn twelve_words_that_all_meet_are_counted_without_listing() {
    let row = "bat cat eat fat hat mat oat pat rat sat tat vat";
    let list = read(&row.replace(' ', "\n"));
    let answers = Solver::new(&list, &Rules::default())
        .answers(&question(row).any_order(true), Work::default());
    let count = answers.unwrap().unwrap().count(Work::default()).unwrap();
    assert_eq!(count, ((1..=12u64).product::<u64>() / 2).into());
}

#[test]
fn a_gap_finds_a_far_pattern_and_rules_out_one_that_is_cut_off() {
    let stairs = (0..=20).map(|done| format!("{}{}", "b".repeat(done), "a".repeat(20 - done)));
    let list = read(&[stairs.collect(), vec!["z".repeat(20)]].concat().join("\n"));
    let solver = Solver::new(&list, &Rules::default());
    let steps = |last: &str| {
        let question = question(&format!("{} ... {}{last}", "a".repeat(20), ".".repeat(19)));
        solver.answer(&question, Work::default()).unwrap().map(|ladder| ladder.len() - 1)
    };
    assert_eq!([steps("b"), steps("z")], [Ok(20), Err(Reason::NoFit)]);
}

#[test]
fn a_hard_count_can_be_cancelled() {
    struct Impatient;
    impl wordladder_core::front_end::Watch for Impatient {
        fn proceed(&self, done: u64, limit: u64) -> bool {
            assert!(done <= limit);
            done < 1 << 20
        }
    }
    let list = read(&scattered("abcd", 3, 100).join("\n"));
    let question = question(&format!("aaa {}ddd", "_ ".repeat(30)));
    let answers = Solver::new(&list, &Rules::default()).answers(&question, Work::default());
    let count = answers.unwrap().unwrap().count(Work::watched(&Impatient));
    assert!(matches!(count, Err(Error::Cancelled)));
}

#[test]
fn a_question_is_filled_by_name() {
    let fill = |json| settings::fill::<Question>(serde_json::from_str(json).unwrap());
    let asked =
        fill(r#"{"from":"C?ld","to":"_","rungs":["…"],"any_order":null,"steps":3}"#).unwrap();
    assert_eq!((asked.from.to_string(), asked.rungs[0].to_string()), ("c.ld".into(), "...".into()));
    assert_eq!(asked.route.steps, Some(3));
    assert!(fill(r#"{"from":"a","to":"b","order":true}"#).unwrap_err().is_misuse);
    assert_eq!(fill(r#"{"from":"a","to":"b","rungs":["c*"]}"#).unwrap_err().name, "rungs");
}
