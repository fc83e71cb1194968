//! The options of a draw, on the built-in lists, held against a plain search.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use wordladder_core::{
    Dictionary,
    Difficulty::{self, Easy, Hard, Medium},
    Error, Grades, Lexicon, ListRecipe, Puzzle, PuzzleMaker, PuzzleRequest, Rules, Solver, Word,
    WordList, Work,
    front_end::Watch,
};

use crate::{read, requests::With, texts, word};

fn draw(list: &WordList, rules: &Rules, request: &PuzzleRequest) -> Result<Vec<Puzzle>, Error> {
    Ok(PuzzleMaker::new(&Solver::new(list, rules)).draw(request, Work::default())?.collect())
}

fn request(number: usize, adjust: impl FnOnce(&mut PuzzleRequest)) -> PuzzleRequest {
    let mut request = PuzzleRequest::default().number(number).seed(1);
    adjust(&mut request);
    request
}

fn ends(puzzle: &Puzzle) -> BTreeSet<Word> {
    [puzzle.from().clone(), puzzle.to().clone()].into()
}

fn aged(years: &str) -> ListRecipe {
    ListRecipe::default().age(years.parse().unwrap())
}

/// The words of a list under each of their spellings with one letter blanked.
struct Buckets<'a>(&'a WordList, HashMap<String, Vec<Word>>);

fn blanked(word: &Word) -> impl Iterator<Item = String> {
    let blank =
        |at| word.letters().enumerate().map(move |(i, its)| if i == at { "_" } else { its });
    (0..word.length()).map(move |at| blank(at).collect())
}

impl<'a> Buckets<'a> {
    fn new(list: &'a WordList) -> Self {
        let mut buckets = HashMap::<_, Vec<_>>::new();
        for (word, _) in list.words(3..=6) {
            blanked(&word).for_each(|key| buckets.entry(key).or_default().push(word.clone()));
        }
        Self(list, buckets)
    }

    /// Par, the shortest ladders, and whether one of them passes a coarse word.
    fn shortest(&self, from: &Word, to: &Word) -> (usize, u64, bool) {
        let (mut level, mut seen) = (BTreeMap::from([(from, (1, false))]), BTreeSet::from([from]));
        for steps in 1.. {
            let mut next = BTreeMap::<&Word, (u64, bool)>::new();
            for (&word, &(ladders, is_coarse)) in &level {
                let is_coarse = is_coarse || self.0.is_coarse(word);
                for other in
                    blanked(word).flat_map(|key| &self.1[&key]).filter(|it| !seen.contains(it))
                {
                    let there = next.entry(other).or_default();
                    *there = (there.0 + ladders, there.1 || is_coarse);
                }
            }
            if let Some(&(ladders, is_coarse)) = next.get(to) {
                return (steps, ladders, is_coarse);
            }
            assert!(!next.is_empty(), "no ladder from {from} to {to}");
            seen.extend(next.keys());
            level = next;
        }
        unreachable!()
    }
}

fn row_of<'t>(table: &'t str, first: &str) -> Option<&'t str> {
    table.lines().find_map(|row| row.strip_prefix(first)?.strip_prefix('\t'))
}

#[test]
fn every_option_keeps_every_guarantee() {
    let links = include_str!("../../../words/data/en/links.tsv");
    let themes = include_str!("../../../words/data/en/themes.tsv");
    let function_words = include_str!("../../../words/data/en/function-words.txt");
    let topic = ["cat", "dog", "pig", "hen", "fox", "goat", "bear", "zebra"].map(word);
    let requests = [
        request(7, |r| r.run.linked = true),
        request(7, |r| {
            (r.run.linked, r.run.clues, r.difficulty) =
                (true, true, Grades::InTurn(vec![Easy, Easy, Medium]))
        }),
        request(3, |r| (r.run.linked, r.theme) = (true, Some("animals".into()))),
        request(7, |r| (r.theme, r.plain_ends) = (Some("food".into()), true)),
        request(7, |r| {
            (r.run.clues, r.plain_ends, r.difficulty) =
                (true, true, Grades::InTurn(vec![Medium, Easy]))
        }),
        request(3, |r| (r.ends, r.both_ends) = (Some(topic.to_vec()), true)),
        request(5, |r| (r.unique, r.run.clues) = (true, true)),
    ];
    let sized = |size| ListRecipe::default().dictionary(size);
    let english = Lexicon::default();
    for recipe in [sized(Dictionary::Small), sized(Dictionary::Huge), aged("7"), aged("12")] {
        let list = recipe.builtin_list(3..=6).unwrap();
        let buckets = Buckets::new(&list);
        for request in &requests {
            let run = draw(&list, &Rules::default(), request).unwrap();
            let Grades::InTurn(grades) = &request.difficulty else { unreachable!() };
            assert_eq!(
                run.iter().map(ends).collect::<BTreeSet<_>>().len(),
                request.run.number.unwrap()
            );
            for (index, puzzle) in run.iter().enumerate() {
                let (par, count, passes_coarse) = buckets.shortest(puzzle.from(), puzzle.to());
                let both = |test: &dyn Fn(&Word) -> bool| ends(puzzle).iter().all(test);
                let link = row_of(links, &format!("{}\t{}", puzzle.from(), puzzle.to()));
                let clues = puzzle.ladder.iter().map(|word| english.clue(word).map(String::from));
                let holds = [
                    (puzzle.steps(), &puzzle.count) == (par, &count.into()),
                    puzzle.ladder.iter().all(|word| list.is_common(word) || request.both_ends),
                    recipe.age.is_none() || !passes_coarse,
                    puzzle.rules.age == recipe.age,
                    puzzle.rules.dictionary == recipe.dictionary.unwrap_or_default(),
                    !request.unique || count == 1,
                    !request.run.linked || (link.is_some() && puzzle.caption.as_deref() == link),
                    !request.both_ends || both(&|end| topic.contains(end)),
                    !request.run.clues || puzzle.clues.iter().cloned().eq(clues),
                    puzzle.clues.iter().all(Option::is_some),
                    grades.iter().cycle().nth(index).is_none_or(|&its| its == puzzle.difficulty),
                    request.theme.as_ref().is_none_or(|name| {
                        both(&|end| {
                            row_of(themes, name).unwrap().split(' ').any(|its| its == &**end)
                        })
                    }),
                    !request.plain_ends
                        || both(&|end| {
                            english.base(end).is_none()
                                && !function_words.lines().any(|its| its == &**end)
                        }),
                ];
                assert!(holds.iter().all(|&holds| holds), "{holds:?} {request:?} {puzzle:?}");
            }
        }
    }
}

#[test]
fn an_age_drops_just_the_puzzles_that_can_pass_a_coarse_word() {
    let young = aged("7").builtin_list(3..=3).unwrap();
    let words: Vec<Word> = young.words(3..=3).filter(|its| its.1).map(|its| its.0).collect();
    let same_words = WordList::english(3..=3).with_common_words(&words.iter().collect());
    let all = request(usize::MAX, |r| {
        (r.run.length, r.steps, r.run.or_fewer) = (Some(3..=3), Some(4..=4), true)
    });
    let buckets = Buckets::new(&young);
    let (coarse, clean): (Vec<_>, Vec<_>) = draw(&same_words, &Rules::default(), &all)
        .unwrap()
        .into_iter()
        .partition(|puzzle| buckets.shortest(puzzle.from(), puzzle.to()).2);
    let pairs = |run: &[Puzzle]| run.iter().map(ends).collect::<BTreeSet<_>>();
    assert!(!coarse.is_empty() && !clean.is_empty());
    assert_eq!(pairs(&draw(&young, &Rules::default(), &all).unwrap()), pairs(&clean));

    let fat_to_beg =
        request(1, |r| (r.run.from, r.run.to) = (Some(word("fat")), Some(word("beg"))));
    assert!(draw(&same_words, &Rules::default(), &fat_to_beg).is_ok());
    let refusal = draw(&young, &Rules::default(), &fat_to_beg).unwrap_err().to_string();
    assert!(refusal.contains("fat → beg: a shortest ladder passes a coarse word"), "{refusal}");
}

#[test]
fn a_long_run_has_the_answers_that_each_pair_has_alone() {
    let list = WordList::english(3..=4);
    let request = request(3_000, |r| (r.run.length, r.steps) = (Some(3..=4), Some(1..=7)));
    let run = draw(&list, &Rules::default(), &request).unwrap();
    let pairs = run.iter().map(|its| Puzzle::pair([its.from().clone(), its.to().clone()]));
    let maker = PuzzleMaker::new(&Solver::new(&list, &Rules::default()));
    let alone =
        maker.complete(&pairs.collect::<Vec<_>>(), &PuzzleRequest::default(), Work::default());
    assert!(run.iter().zip(&alone.unwrap().with_advice().0).all(|(drawn, alone)| drawn == alone));
    assert_eq!(draw(&list, &Rules::default(), &request.number(200)).unwrap(), run[..200]);
}

#[test]
fn answers_keep_to_the_words_with_clues_and_par_does_not() {
    let clued = |words: &[&str]| {
        let clues = words.iter().map(|&text| (word(text), text.to_uppercase())).collect();
        let request = request(1, |r| {
            (r.run.from, r.run.to, r.run.clue_file) =
                (Some(word("cat")), Some(word("dog")), Some(clues));
        });
        draw(&read("cat cot cog dot dog bat bag bog"), &Rules::default(), &request)
    };
    let puzzle = &clued(&["cat", "cot", "dot"]).unwrap()[0];
    assert_eq!(
        (texts(&puzzle.ladder).join(" "), &puzzle.count),
        ("cat cot dot dog".into(), &2u8.into())
    );
    assert_eq!(puzzle.clues[2..], [Some("DOT".into()), None]);
    assert!(clued(&["cat", "bat", "bag", "bog", "dog"]).is_err());
}

#[test]
fn avoiding_a_word_keeps_the_spread() {
    let (list, rules) = (WordList::english(3..=3), Rules::default().avoid([word("ago")]));
    for seed in 0..10 {
        let month = PuzzleRequest::default()
            .with("length", 3..=3)
            .with("steps", 5..=6)
            .number(31)
            .seed(seed);
        let run = draw(&list, &rules, &month).unwrap();
        assert_eq!(run.iter().flat_map(ends).collect::<BTreeSet<_>>().len(), 62, "seed {seed}");
    }
}

#[test]
fn what_can_be_refused_is_refused_before_any_search() {
    struct NoWork;
    impl Watch for NoWork {
        fn proceed(&self, _: u64, _: u64) -> bool {
            false
        }
    }
    let list = WordList::english(4..=4);
    let maker = PuzzleMaker::new(&Solver::new(&list, &Rules::default()));
    let graded = |steps, grade| PuzzleRequest::default().with("steps", steps).grades([grade]);
    let from = |text, request: PuzzleRequest| {
        let mut request = request;
        request.run.from = Some(word(text));
        request
    };
    let refusals = [
        (graded(8..=8, Easy), "none of more than 5 steps is easy"),
        (graded(7..=9, Medium), "none of more than 6 steps is medium"),
        (graded(1..=4, Hard), "none of fewer than 5 steps is hard"),
        (request(1, |r| r.start_date = Some("2027-13-01".into())), "not a date"),
        (request(9, |r| r.start_date = Some("9999-12-30".into())), "past the year 9999"),
        (
            from("cold", PuzzleRequest::default().with("theme", "animals")),
            "not a word of this theme",
        ),
        (from("than", PuzzleRequest::default().with("linked", true)), "in no linked pair"),
        (PuzzleRequest::default(), "cancelled"),
    ];
    for (request, cause) in refusals {
        let refusal = maker.draw(&request, Work::watched(&NoWork)).err().unwrap().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

/// Each list starts with the ends, and all its words are common.
#[test]
fn grades_follow_the_formula() {
    let cases: [(&str, &str, Difficulty); 8] = [
        // 4 steps, and 2 for the only ladder.
        ("change", "cold warm cord card ward", Easy),
        // 1 more for the trap `wold` makes 7, and another for `worm` makes 8.
        ("change", "cold warm cord card ward wold", Easy),
        ("change", "cold warm cord card ward wold worm", Medium),
        // With `word`, those two lie on ladders, of which there are five: 4.
        ("change", "cold warm cord card ward wold worm word", Easy),
        // 6 steps, 6 for three detours, and 1 for two ladders: 13.
        ("change", "ape man are ere err ear mar ean", Hard),
        // With six ladders: 12.
        ("change", "ape man are ere err ear mar ean apr arr", Medium),
        // The ends are two moves apart, though no position agrees. 3 + 2 + 2 is 7; 4 + 4 + 2 is 10.
        ("change,resize", "stop tops sop sops", Easy),
        ("change,resize", "stop tops slop lop lops", Medium),
    ];
    for (moves, words, grade) in cases {
        let (list, rules) = (read(words), Rules::default().moves(moves.parse().unwrap()));
        let pair: Vec<Word> = words.split(' ').take(2).map(word).collect();
        let pairs = [Puzzle::pair([pair[0].clone(), pair[1].clone()])];
        let maker = PuzzleMaker::new(&Solver::new(&list, &rules));
        let (made, _) = maker
            .complete(&pairs, &PuzzleRequest::default(), Work::default())
            .unwrap()
            .with_advice();
        assert_eq!(made[0].difficulty, grade, "{words}");
        // A draw picks by grade with its own count of the ladders.
        for wanted in [Easy, Medium, Hard] {
            let mut request = PuzzleRequest::default().grades([wanted]);
            (request.run.from, request.run.to) = (Some(pair[0].clone()), Some(pair[1].clone()));
            assert_eq!(draw(&list, &rules, &request).is_ok(), wanted == grade, "{words}");
        }
    }
}
