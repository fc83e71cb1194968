use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use wordladder_core::{
    ALL_LENGTHS, Difficulty, Error, FaultKind, Grades, Judge, ListRecipe, Puzzle, PuzzleMaker,
    PuzzleRequest, Rules, Solver, Word, WordList, Work,
};

use crate::{
    read,
    reference::{Question, distance_table, questions, scattered},
    seeded, texts, word,
};

fn request(number: usize, adjust: impl FnOnce(&mut PuzzleRequest)) -> PuzzleRequest {
    let mut request = PuzzleRequest::default();
    (request.run.number, request.run.seed) = (Some(number), 7);
    adjust(&mut request);
    request
}

fn generate(list: &WordList, rules: &Rules, request: &PuzzleRequest) -> Result<Vec<Puzzle>, Error> {
    Ok(PuzzleMaker::new(&Solver::new(list, rules)).draw(request, Work::default())?.collect())
}

fn english(request: &PuzzleRequest) -> Vec<Puzzle> {
    generate(&WordList::english(4..=4), &Rules::default(), request).unwrap()
}

fn pair(puzzle: &Puzzle) -> BTreeSet<String> {
    [puzzle.from(), puzzle.to()].map(Word::to_string).into()
}

fn uses(puzzles: &[Puzzle]) -> BTreeMap<String, usize> {
    let mut uses = BTreeMap::new();
    puzzles.iter().flat_map(pair).for_each(|end| *uses.entry(end).or_default() += 1);
    uses
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn asking_for_all_puzzles_gets_exactly_those_that_exist(q in questions(9), unique: bool, most in 1..=5usize) {
        // Padded words share a stem, and so count as forms of one word.
        prop_assume!(!q.from.starts_with('p'));
        let is_everyday = |word: &String| q.is_common(word) && !q.avoid.contains(word);
        let mut expected = BTreeMap::new();
        for (from, to) in q.words.iter().flat_map(|a| q.words.iter().map(move |b| (&a.0, &b.0))) {
            let shortest = Question { from: from.clone(), to: to.clone(), avoid: Vec::new(), ..q.clone() }.shortest();
            if let Some(answer) = shortest.iter().find(|ladder| ladder.iter().all(is_everyday))
                && (2..=most + 1).contains(&answer.len())
                && [from, to].iter().all(|end| word(end).length() <= 3)
                && (!unique || shortest.len() == 1)
            {
                expected.insert(answer.clone(), shortest.len());
            }
        }
        let ask = |number| generate(&q.list(), &q.rules(), &request(number, |r| {
            (r.run.length, r.steps, r.unique) = (Some(1..=3), Some(1..=most), unique);
        }));
        let exist = expected.len() / 2;
        let refusal = ask(exist + 1).unwrap_err();
        prop_assert!(matches!(refusal, Error::TooFewPuzzles { exist: n, .. } if n == exist), "{}", refusal);
        let puzzles = ask(exist).unwrap();
        prop_assert_eq!(puzzles.iter().map(pair).collect::<BTreeSet<_>>().len(), exist);
        for puzzle in puzzles {
            prop_assert_eq!(expected.get(&texts(&puzzle.ladder)).map(|&count| count.into()), Some(puzzle.count));
        }
    }
}

#[test]
fn a_year_of_english_puzzles_keeps_every_guarantee() {
    let list = WordList::english(4..=4);
    let words: Vec<String> = list
        .words(4..=4)
        .map(|(word, _)| word.to_string().replace(|c: char| !c.is_ascii(), "?"))
        .collect();
    let table = distance_table(&words);
    let index = |word: &Word| words.iter().position(|listed| listed == word.as_str()).unwrap();
    let puzzles = english(&request(365, |r| r.steps = Some(5..=6)));
    for puzzle in &puzzles {
        assert!((5..=6).contains(&puzzle.steps()));
        assert_eq!(table[index(puzzle.from())][index(puzzle.to())], puzzle.steps());
        assert!(puzzle.ladder.windows(2).all(|step| table[index(&step[0])][index(&step[1])] == 1));
        assert!(puzzle.ladder.iter().all(|word| list.is_common(word)));
    }
    assert_eq!(puzzles.iter().map(pair).collect::<BTreeSet<_>>().len(), 365);
    assert!(uses(&puzzles).into_values().all(|uses| uses <= 3));
}

#[test]
fn a_seed_gives_the_same_puzzles_everywhere() {
    let scored: Vec<String> = scattered("abcdefg", 4, 25)
        .iter()
        .zip((0..7).cycle())
        .map(|(word, n)| format!("{word} {n}"))
        .collect();
    let puzzles =
        generate(&read(&scored.join("\n")), &Rules::default(), &request(400, |_| ())).unwrap();
    let shown = |puzzle: &Puzzle| texts(&puzzle.ladder).join(" ");
    assert_eq!(
        [&puzzles[0], &puzzles[1], &puzzles[399]].map(shown),
        ["eafc aafc aafb affb afff", "ddag bdag bdfg bafg bafb", "caeg baeg bdeg bdec gdec gdcc"]
    );
    let reversed: Vec<&str> = scored.iter().rev().map(String::as_str).collect();
    assert_eq!(
        generate(&read(&reversed.join("\n")), &Rules::default(), &request(400, |_| ())).unwrap(),
        puzzles
    );
    // This one changes with the word data.
    assert_eq!(shown(&english(&request(1, |_| ()))[0]), "laws lass lash wash wish wisp");
}

#[test]
fn a_longer_run_only_adds_and_seeds_are_unrelated() {
    let run = english(&request(500, |_| ()));
    assert_eq!(english(&request(40, |_| ())), run[..40]);
    let next_seed: BTreeSet<_> =
        english(&request(500, |r| r.run.seed = 8)).iter().map(pair).collect();
    assert!(run.iter().filter(|puzzle| next_seed.contains(&pair(puzzle))).count() < 5);
    let exclude = run
        .iter()
        .map(|puzzle| Puzzle::pair([puzzle.to().clone(), puzzle.from().clone()]))
        .collect();
    let first: BTreeSet<_> = run.iter().map(pair).collect();
    assert!(
        english(&request(500, |r| r.exclude = exclude))
            .iter()
            .all(|puzzle| !first.contains(&pair(puzzle)))
    );
}

#[test]
fn avoiding_a_word_leaves_the_other_days_alone() {
    let whole = WordList::english(ALL_LENGTHS);
    let young = ListRecipe::default().top(2000).make([whole.clone()], None).unwrap();
    let years = [
        (&whole, request(365, |r| r.start_date = Some("2027-12-31".into()))),
        (&whole, request(365, |r| r.run.length = Some(3..=3))),
        (&whole, request(365, |r| r.difficulty = Grades::InTurn(vec![Difficulty::Hard]))),
        (&whole, request(365, |r| r.run.to = Some(word("cart")))),
        (&young, request(365, |_| ())),
    ];
    for (list, year) in years {
        let mut rules = Rules::default();
        let mut before = generate(list, &rules, &year).unwrap();
        let most_uses = uses(&before).into_values().max();
        // Each round avoids one word more. A year fills the small pool, where replacements crowd.
        let rounds = if std::ptr::eq(list, &young) { 1 } else { 4 };
        for day in (0..rounds).map(|round| 100 * round) {
            let avoided = before[day].ladder[1].clone();
            rules.avoid.push(avoided.clone());
            let after = generate(list, &rules, &year).unwrap();
            assert!(after.iter().flat_map(|p| &p.ladder).all(|word| !rules.avoid.contains(word)));
            assert_eq!(after.iter().map(pair).collect::<BTreeSet<_>>().len(), 365);
            assert!(uses(&after).into_values().max() <= most_uses);
            let untouched: Vec<_> = before
                .iter()
                .zip(&after)
                .filter(|(old, _)| !old.ladder.contains(&avoided))
                .collect();
            let kept = untouched.iter().filter(|(old, new)| old == new).count();
            let percent = if day == 0 { 100 } else { 95 };
            assert!(100 * kept >= percent * untouched.len(), "{year:?} {avoided}: {kept} kept");
            before = after;
        }
        let mut month = year.clone();
        month.run.number = Some(31);
        assert_eq!(generate(list, &rules, &month).unwrap(), before[..31]);
    }
}

#[test]
fn dates_follow_the_calendar_and_survive_a_spreadsheet() {
    let year = english(&request(61, |r| r.start_date = Some("2027-12-31".into())));
    assert_eq!(year[60].date.as_deref(), Some("2028-02-29"));
    let list = read("hot dot");
    let dates = |texts: [&str; 2]| {
        let mut pairs = [(); 2].map(|()| Puzzle::pair(["hot", "dot"].map(word)));
        pairs.iter_mut().zip(texts).for_each(|(pair, text)| pair.date = Some(text.into()));
        let solver = Solver::new(&list, &Rules::default());
        match PuzzleMaker::new(&solver).complete(&pairs, &PuzzleRequest::default(), Work::default())
        {
            Ok(made) => made.flat_map(|p| p.date).collect::<Vec<_>>().join(" "),
            Err(error) => error.to_string(),
        }
    };
    let saved = [
        ["1/2/2027", "1/13/2027"],
        ["02/01/2027", "13/01/2027"],
        ["02.01.2027", "2027-01-13"],
        ["2027/1/2", "2027/1/13"],
    ];
    saved.into_iter().for_each(|texts| assert_eq!(dates(texts), "2027-01-02 2027-01-13"));
    assert!(dates(["1/1/2027", "1/2/2027"]).starts_with("“1/2/2027” could have its day, month"));
    assert_eq!(dates(["1/13/27", "1/14/27"]), "2027-01-13 2027-01-14");
    assert!(dates(["1/13/2027", "14/1/2027"]).starts_with("“14/1/2027” cannot be read"));
}

#[test]
fn chosen_pairs_go_round_coarse_words_or_name_them() {
    let list = WordList::english(4..=5);
    let pairs = [["head", "tail"], ["heal", "heil"]].map(|ends| Puzzle::pair(ends.map(word)));
    let solver = Solver::new(&list, &Rules::default());
    let (puzzles, notes) = PuzzleMaker::new(&solver)
        .complete(&pairs, &PuzzleRequest::default(), Work::default())
        .unwrap()
        .with_advice();
    let best = solver.solve(&word("head"), &word("tail")).unwrap();
    assert!(!best.contains(&word("heil")) && puzzles[0].ladder == best);
    assert!(!puzzles[0].coarse && puzzles[1].coarse);
    assert!(
        !notes[0].cause.contains("unfit") && notes[1].cause.contains("unfit to print"),
        "{notes:?}"
    );
    assert!(notes[0].to_string().ends_with("`common` for an everyday answer of 5 steps"));
}

#[test]
fn grades_split_the_puzzles_between_them() {
    let list = read(&scattered("abcde", 4, 20).join("\n"));
    let exist = |difficulty| {
        let all = request(usize::MAX, |r| {
            (r.difficulty, r.steps) = (Grades::InTurn(difficulty), Some(3..=9))
        });
        let refusal = generate(&list, &Rules::default(), &all).unwrap_err().to_string();
        let number = refusal.split(' ').nth(1).unwrap().replace(',', "").parse().unwrap();
        let mut all = all;
        all.run.number = Some(number);
        generate(&list, &Rules::default(), &all).unwrap()
    };
    let every = exist(vec![]);
    for grade in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        let expected: BTreeSet<_> =
            every.iter().filter(|puzzle| puzzle.difficulty == grade).map(pair).collect();
        assert_eq!(exist(vec![grade]).iter().map(pair).collect::<BTreeSet<_>>(), expected);
    }
}

#[test]
fn named_ends_take_turns() {
    let ends = ["cold", "warm", "head", "envy", "zzzz"].map(word).to_vec();
    let list = WordList::english(4..=4);
    let request = request(7, |r| r.ends = Some(ends.clone()));
    let run = PuzzleMaker::new(&Solver::new(&list, &Rules::default()))
        .draw(&request, Work::default())
        .unwrap();
    assert!(
        matches!(run.advice(), [unlisted, cut_off] if unlisted.cause.contains("zzzz") && cut_off.cause.contains("envy"))
    );
    let puzzles: Vec<Puzzle> = run.collect();
    for (count, each) in [(3, 1), (6, 2)] {
        assert!(ends[..3].iter().all(|end| uses(&puzzles[..count])[end.as_str()] == each));
    }
    assert!(
        english(&self::request(50, |r| r.run.to = Some(word("warm"))))
            .iter()
            .all(|puzzle| puzzle.to().as_str() == "warm")
    );
}

#[test]
fn chosen_pairs_are_noted_where_a_guarantee_fails() {
    let list = WordList::english(4..=5);
    let make = |pairs: &[[&str; 2]]| {
        let pairs: Vec<_> = pairs.iter().map(|pair| Puzzle::pair(pair.map(word))).collect();
        PuzzleMaker::new(&Solver::new(&list, &Rules::default())).complete(
            &pairs,
            &PuzzleRequest::default(),
            Work::default(),
        )
    };
    let (puzzles, notes) =
        make(&[["cold", "warm"], ["black", "white"], ["warm", "cold"], ["ring", "rang"]])
            .unwrap()
            .with_advice();
    assert_eq!(puzzles.len(), 4);
    let expected = [
        "black → white: its answer needs uncommon",
        "warm → cold: it came before",
        "ring → rang: its ends look like",
    ];
    assert!(
        notes.len() == 3
            && notes.iter().zip(expected).all(|(note, start)| note.to_string().starts_with(start)),
        "{notes:?}"
    );
    assert!(
        make(&[["cold", "warm"], ["cold", "envy"]])
            .unwrap_err()
            .to_string()
            .contains("cold → envy: “envy” is cut off")
    );
}

#[test]
fn scores_cannot_be_cheated() {
    let list = read("hot dot dog lot log cog");
    let solver = Solver::new(&list, &Rules::default());
    let score = |text| Judge::new(&solver).score(&word("hit"), &word("cog"), text);
    let full = [
        "HIT,HOT,DOT,DOG,COG",
        "hit -> hot → lot => log - cog.",
        "1. hit\n2. hot\n3) dot\nStep 4: dog\n5 **cog**",
        "<answer>hit cog</answer> No: <ANSWER>['hit', 'hot', 'dot', 'dog', 'cog']</ANSWER> Done.",
    ];
    full.into_iter().for_each(|text| assert_eq!(score(text).reward, 1.0, "{text}"));
    assert_eq!(score("hit hot dot lot log cog").reward, 0.8);
    let faults = [
        ("", FaultKind::WrongStart, 0),
        ("hot dot dog cog", FaultKind::WrongStart, 0),
        ("hit hot dot dog", FaultKind::WrongEnd, 3),
        ("hit cit cot cog", FaultKind::NotInList, 1),
        ("hit h@t hot", FaultKind::NotInList, 1),
        ("hit hot dot hot dot dog cog", FaultKind::RepeatedWord, 3),
        ("hit hot dog cog", FaultKind::NotAMove, 2),
        ("hit hot dot dog cog\nhit hot lot log cog", FaultKind::NotInList, 5),
        ("<answer>hit hot dot dog cog</answer><answer>hit", FaultKind::WrongStart, 0),
    ];
    for (text, kind, at) in faults {
        let score = score(text);
        assert_eq!(
            (score.reward, score.verdict.map_err(|fault| (fault.kind, fault.at))),
            (0.0, Err((kind, at))),
            "{text}"
        );
    }
}
