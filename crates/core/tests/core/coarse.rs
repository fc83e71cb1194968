//! The best ladder has the fewest coarse words and then the fewest unfit ones, by whichever search it is found.

use proptest::prelude::*;
use wordladder_core::{Hint, ListRecipe, Route, Solver, WordList, Work, front_end::Batch};

use crate::{reference::Question, seeded, texts, word};

const COARSE: [&str; 3] = ["fag", "tit", "vag"];
const UNFIT: [&str; 3] = ["fug", "git", "gip"];
const WORDS: [&str; 19] = [
    "fag", "fat", "fig", "fit", "tag", "tat", "tig", "tit", "vag", "vat", "vig", "vit", "fug",
    "git", "gip", "gig", "tug", "tip", "gag",
];

/// Scores are random, so a coarse word is often the most familiar.
fn questions() -> impl Strategy<Value = Question> {
    let words = prop::sample::subsequence(&WORDS, 6..=12);
    (words, any::<[prop::sample::Index; 3]>(), prop::collection::vec(0u8..4, 12)).prop_map(
        |(words, ends, scores)| {
            let [from, via, to] = ends.map(|end| end.get(&words).to_string());
            let words = words.into_iter().map(String::from).zip(scores).collect();
            Question { words, moves: "change", avoid: Vec::new(), common: false, from, via, to }
        },
    )
}

fn english(q: &Question) -> WordList {
    ListRecipe::default().make([q.list()], None).unwrap()
}

fn unasked_coarse(ladder: &[String], named: &[&str]) -> usize {
    let is_unasked = |word: &&str| COARSE.contains(word) && !named.contains(word);
    ladder.iter().map(String::as_str).filter(is_unasked).count()
}

/// The coarse words are among them.
fn unasked_unfit(ladder: &[String], named: &[&str]) -> usize {
    let is_unasked = |word: &&str| UNFIT.contains(word) && !named.contains(word);
    unasked_coarse(ladder, named) + ladder.iter().map(String::as_str).filter(is_unasked).count()
}

/// Every ladder, the best first.
fn ladders(q: &Question, clean: bool, via: Option<&str>) -> Vec<Vec<String>> {
    let named = [&q.from, &q.to, via.unwrap_or(&q.to)];
    let mut ladders = q.ladders(&named);
    ladders.retain(|ladder| ladder.iter().any(|word| word == named[2]));
    ladders.retain(|ladder| !clean || unasked_coarse(ladder, &named) == 0);
    ladders.sort_by_key(|ladder| {
        (ladder.len(), unasked_coarse(ladder, &named), unasked_unfit(ladder, &named))
    });
    ladders
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_search_has_the_fewest_coarse_words(q in questions(), clean: bool) {
        let (list, from, to) = (english(&q), word(&q.from), word(&q.to));
        let solver = Solver::new(&list, &q.rules().clean(clean));
        let best = ladders(&q, clean, None).into_iter().next();
        // First by probing, and then with the graph that `reach` leaves behind.
        for _ in 0..2 {
            prop_assert_eq!(&solver.solve(&from, &to).ok().map(|it| texts(&it)), &best);
            solver.reach(&from, None);
        }

        let mut batch = Batch::with_ladders(&solver);
        // So many that sweeps answer them.
        (0..9).for_each(|_| batch.push(&q.from, &q.to).unwrap());
        let mut spelled = String::new();
        let answers = batch.solve(Work::default()).unwrap();
        answers.get(8).ladder().into_iter().flatten().for_each(|word| spelled += &word.to_word());
        prop_assert_eq!(spelled, best.unwrap_or_default().concat());

        let via = solver.route(&from, &to, &Route::default().via(word(&q.via)), Work::default());
        prop_assert_eq!(via.unwrap().ok().map(|it| texts(&it)), ladders(&q, clean, Some(&q.via)).into_iter().next());
    }

    #[test]
    fn a_ladder_of_an_exact_length_is_clean_where_it_can_be(q in questions(), steps in 2usize..7) {
        let list = english(&q);
        let route = Route::default().steps(steps);
        let found = Solver::new(&list, &q.rules()).route(&word(&q.from), &word(&q.to), &route, Work::default());
        let (found, ends) = (found.unwrap().ok().map(|it| texts(&it)), [q.from.as_str(), &q.to]);
        let all = ladders(&q, false, None);
        for unasked in [unasked_coarse, unasked_unfit] {
            let is_free = |ladder: &Vec<String>| ladder.len() == steps + 1 && unasked(ladder, &ends) == 0;
            prop_assert_eq!(found.iter().any(is_free), all.iter().any(is_free));
        }
    }

    #[test]
    fn hints_and_alternatives_are_clean(q in questions()) {
        let (list, from, to) = (english(&q), word(&q.from), word(&q.to));
        let (solver, clean) = (Solver::new(&list, &q.rules()), ladders(&q, true, None));
        let Ok(best) = solver.solve(&from, &to) else { return Ok(()) };
        let needed = unasked_coarse(&texts(&best), &[&q.from, &q.to]) > 0;
        let alternative = solver.clean_alternative(&best).map(|it| texts(&it));
        prop_assert_eq!(alternative.as_ref(), clean.first().filter(|_| needed));

        if let Hint::Step { word, is_rare, steps, .. } = solver.hint(&[from], &to).unwrap() {
            let fit = clean.iter().filter(|way| unasked_unfit(way, &[&q.from, &q.to]) == 0);
            let tiers = [fit.cloned().collect(), clean.clone(), ladders(&q, false, None)];
            let ways: &Vec<_> = tiers.iter().find(|ways: &&Vec<_>| !ways.is_empty()).unwrap();
            let is_common = |ladder: &&Vec<String>| ladder[1..ladder.len() - 1].iter().all(|it| q.is_common(it));
            let way = ways.iter().find(is_common).filter(|way| way.len() <= ways[0].len() + 2).unwrap_or(&ways[0]);
            let shown = (unasked_unfit(&way[1..2], &[&q.to]) == 0).then(|| way[1].clone());
            prop_assert_eq!((word.map(|it| it.to_string()), steps), (shown, way.len() - 1));
            prop_assert_eq!(is_rare, way.len() > 2 && !q.is_common(&way[1]));
        }
    }
}

#[test]
fn a_hint_goes_back_where_every_way_on_is_coarse() {
    let list = WordList::all_english();
    let solver = Solver::new(&list, &Default::default());
    let hint = solver.hint(&["birth", "birch"].map(word), &word("death")).unwrap();
    assert!(
        matches!(&hint, Hint::DeadEnd { undo: 1, word, .. } if word.as_str() == "birth"),
        "{hint:?}"
    );
}
