use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use wordladder_core::{
    ALL_LENGTHS, ChainRequest, Error, Lexicon, ListRecipe, Puzzle, PuzzleKind, PuzzleMaker, Rules,
    Solver, WordList, Work,
};

use crate::{
    read,
    reference::{Question, is_move, questions, scattered},
    requests::With,
    seeded, texts, word,
};

const MIXED: &str = "change,resize";

fn make(
    list: &WordList,
    rules: &Rules,
    request: &ChainRequest,
) -> Result<(Vec<Puzzle>, String), Error> {
    let maker = PuzzleMaker::new(&Solver::new(list, rules));
    let (chains, notes) = maker.chains(request, Work::default())?.with_advice();
    for chain in &chains {
        let (words, moves) = (texts(&chain.ladder), rules.moves.to_string());
        assert_eq!((chain.kind, chain.steps()), (PuzzleKind::Chain, request.steps.unwrap_or(9)));
        assert_eq!(words.iter().collect::<BTreeSet<_>>().len(), words.len(), "{words:?}");
        assert!(words.windows(2).all(|step| is_move(&step[0], &step[1], &moves)), "{words:?}");
    }
    Ok((chains, notes.iter().map(|note| format!("{note}\n")).collect()))
}

fn ladders(list: &WordList, rules: &Rules, request: &ChainRequest) -> Vec<Vec<String>> {
    make(list, rules, request).unwrap().0.iter().map(|chain| texts(&chain.ladder)).collect()
}

fn moves(names: &str) -> Rules {
    Rules::default().moves(names.parse().unwrap())
}

fn of_age(years: &str) -> WordList {
    ListRecipe::default().age(years.parse().unwrap()).builtin_list(ALL_LENGTHS).unwrap()
}

/// Whether three steps running touch one position, or the last letter. For ASCII words.
fn stalls(ladder: &[String]) -> bool {
    let place = |step: &[String]| {
        let at = step[0].bytes().zip(step[1].bytes()).take_while(|(a, b)| a == b).count();
        (at, at + 1 == step[0].len().max(step[1].len()))
    };
    let places: Vec<_> = ladder.windows(2).map(place).collect();
    places.windows(3).any(|three| {
        three.iter().all(|place| place.0 == three[0].0) || three.iter().all(|place| place.1)
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_small_list_gives_a_chain_wherever_one_exists(q in questions(9), steps in 1..6usize, passes: bool) {
        let named = if passes { vec![&*q.from, &q.via, &q.to] } else { vec![&*q.from, &q.to] };
        let mut all = Question { common: true, ..q.clone() }.ladders(&named);
        all.retain(|ladder| {
            let is_allowed = |word: &String| q.listed().contains(&&**word) && !q.avoid.contains(word);
            ladder.len() == steps + 1 && ladder.iter().all(is_allowed) && (!passes || ladder.contains(&q.via))
        });
        let mut request = ChainRequest::default().with("steps", steps);
        (request.run.from, request.run.to) = (Some(word(&q.from)), Some(word(&q.to)));
        request.through = passes.then(|| vec![word(&q.via)]);
        let Ok((found, _)) = make(&q.list(), &q.rules(), &request) else {
            prop_assert!(all.is_empty());
            return Ok(());
        };
        prop_assert!(all.contains(&texts(&found[0].ladder)));
        (request.run.number, request.run.or_fewer) = (Some(all.len() + 1), true);
        let mut every = ladders(&q.list(), &q.rules(), &request);
        every.sort();
        all.sort();
        prop_assert_eq!(every, all);
    }
}

#[test]
fn the_change_moves_about_and_chains_share_few_words() {
    let list = WordList::english(ALL_LENGTHS);
    for (length, names) in [(3, "change"), (4, "change"), (5, "change"), (4, MIXED)] {
        let request = ChainRequest::default()
            .with("length", length..=length)
            .with("number", 10)
            .with("seed", 3);
        let run = ladders(&list, &moves(names), &request);
        assert!(!run.iter().any(|ladder| stalls(ladder)), "{run:?}");
        assert!(run.iter().flatten().all(|text| list.is_common(&word(text))));
        assert!(run.iter().flatten().collect::<BTreeSet<_>>().len() >= 95, "{run:?}");
        assert!(run.iter().all(|ladder| ladder[0].len() == length && ladder[9].len() == length));
    }
}

#[test]
fn a_position_stays_only_where_there_is_no_choice() {
    let rhymes = "bat\ncat\nhat\nmat\nrat\n";
    let request = |seed| ChainRequest::default().with("steps", 4).with("seed", seed);
    assert!(stalls(&ladders(&read(rhymes), &Rules::default(), &request(0))[0]));
    let with_a_way_out = read(&format!("{rhymes}ran\nman\n"));
    for seed in 0..20 {
        assert!(!stalls(&ladders(&with_a_way_out, &Rules::default(), &request(seed))[0]));
    }
}

#[test]
fn no_rung_is_a_form_of_the_one_before() {
    let list = WordList::english(ALL_LENGTHS);
    for [from, to] in [["cat", "cats"], ["cats", "cat"], ["man", "men"], ["bake", "baked"]] {
        let mut request = ChainRequest::default().with("steps", 1);
        (request.run.from, request.run.to) = (Some(word(from)), Some(word(to)));
        assert!(make(&list, &moves(MIXED), &request).is_err(), "{from} {to}");
        assert!(make(&list, &moves(MIXED), &request.with("steps", 5)).is_ok(), "{from} {to}");
    }
}

#[test]
fn a_pattern_goes_by_sound_as_well_as_spelling() {
    let list = WordList::english(ALL_LENGTHS);
    let cvc = ChainRequest::default().with("pattern", "cvc");
    let shape = |text: &String| {
        text.replace(['a', 'e', 'i', 'o', 'u'], "V").replace(char::is_lowercase, "C")
    };
    let words = ladders(&list, &Rules::default(), &cvc.clone().with("number", 60)).concat();
    assert!(words.iter().all(|text| shape(text) == "CVC"));
    for misfit in ["was", "put", "car", "saw", "toy"] {
        assert!(!words.iter().any(|text| text == misfit));
        let mut request = cvc.clone();
        request.run.from = Some(word(misfit));
        let refusal = make(&list, &Rules::default(), &request).unwrap_err().to_string();
        assert!(refusal.contains("not of the pattern"), "{refusal}");
    }
    let blends = ChainRequest::default().with("pattern", "CVC, ccvc").with("number", 10);
    let shapes: BTreeSet<_> =
        ladders(&list, &moves(MIXED), &blends).concat().iter().map(shape).collect();
    assert_eq!(shapes, ["CCVC", "CVC"].map(String::from).into());
}

#[test]
fn the_first_letters_taught_give_a_chain_of_nine_steps() {
    for (list, seed) in [WordList::english(ALL_LENGTHS), of_age("7")].iter().zip(0..) {
        let request =
            ChainRequest::default().with("letters", "s, a, t, p, i, n, M, D").with("seed", seed);
        for request in [request.clone(), request.with("pattern", "cvc")] {
            let ladder = &ladders(list, &Rules::default(), &request)[0];
            assert!(ladder.concat().chars().all(|letter| "satpinmd".contains(letter)));
            assert!(!stalls(ladder) && ladder.iter().all(|text| list.is_common(&word(text))));
        }
    }
}

#[test]
fn spelling_words_share_chains_and_the_others_are_named() {
    let usable = ["rain", "train", "paint", "sail", "tail", "mail", "wait", "play", "day", "snow"];
    let words = usable.iter().chain(&["because", "zzzq"]).map(|text| word(text));
    let (list, request) =
        (of_age("9"), ChainRequest::default().with("through", Vec::from_iter(words)));
    let (chains, notes) = make(&list, &moves(MIXED), &request).unwrap();
    assert!(chains.len() <= 3, "{chains:?}");
    assert!(
        usable.iter().all(|text| chains.iter().any(|chain| chain.ladder.contains(&word(text))))
    );
    assert!(notes.contains("not in the word list, so left out (zzzq)"), "{notes}");
    assert!(notes.contains("one move away, so left out (because)"), "{notes}");

    let (one, notes) = make(&list, &moves(MIXED), &request.clone().with("number", 1)).unwrap();
    assert!(usable.iter().filter(|text| one[0].ladder.contains(&word(text))).count() >= 6);
    assert!(notes.contains("no room in 1 chain"), "{notes}");
    for ladder in ladders(&list, &moves(MIXED), &request.with("number", 8)) {
        assert!(ladder.iter().any(|text| usable.contains(&&**text)));
    }
}

#[test]
fn every_linked_pair_for_chains_makes_a_classroom_page() {
    let rows = include_str!("../../../words/data/en/chain-links.tsv").lines();
    let captions: BTreeMap<&str, Vec<&str>> =
        rows.map(|row| row.split('\t').collect::<Vec<_>>()).map(|row| (row[2], row)).collect();
    let (list, english) = (WordList::english(ALL_LENGTHS), Lexicon::default());
    let mut request =
        ChainRequest::default().with("linked", true).with("clues", true).with("number", 10_000);
    request.run.or_fewer = true;
    let (chains, _) = make(&list, &moves(MIXED), &request).unwrap();
    let mut missing = captions.clone();
    for chain in &chains {
        let clues = chain.ladder.iter().map(|word| Some(english.clue(word).unwrap().to_owned()));
        assert_eq!(chain.clues, clues.collect::<Vec<_>>());
        if let Some(row) = missing.remove(chain.caption.as_deref().unwrap()) {
            assert_eq!([chain.from().as_str(), chain.to().as_str()], row[..2]);
        }
    }
    assert_eq!(missing, BTreeMap::new());
    assert!(!chains[..100].iter().any(|chain| stalls(&texts(&chain.ladder))));
    let ends = chains.iter().map(|chain| BTreeSet::from([chain.from(), chain.to()]));
    assert_eq!(ends.collect::<BTreeSet<_>>().len(), chains.len());
}

#[test]
fn seeds_behave_as_those_of_puzzles() {
    let (list, rules) = (WordList::english(4..=4), Rules::default());
    let request = ChainRequest::default().with("number", 12).with("seed", 5);
    let run = ladders(&list, &rules, &request);
    assert_eq!(ladders(&list, &rules, &request.clone().with("number", 4)), run[..4]);
    assert!(
        ladders(&list, &rules, &request.clone().with("seed", 6))
            .iter()
            .all(|other| !run.contains(other))
    );

    let avoided = &run[2][4];
    let after = ladders(&list, &rules.clone().avoid([word(avoided)]), &request);
    assert!(!after.concat().contains(avoided));
    assert!(run.iter().zip(&after).all(|(old, new)| old == new || old.contains(avoided)));

    let mut words = scattered("abcdefg", 4, 25);
    let forwards = ladders(&read(&words.join("\n")), &rules, &request);
    words.reverse();
    assert_eq!(ladders(&read(&words.join("\n")), &rules, &request), forwards);
}
