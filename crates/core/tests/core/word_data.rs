//! The English links, clues, ages and themes, held to their rules. Mending one word can spoil an
//! entry elsewhere, so each test reads all of them, and names every one that fails.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::requests::With;
use wordladder_core::{
    ALL_LENGTHS, Difficulty, Lexicon, ListRecipe, Puzzle, PuzzleMaker, PuzzleRequest, Rules,
    Solver, WordList, Work,
};

use crate::word;

macro_rules! rows {
    ($file:literal) => {
        include_str!(concat!("../../../words/data/en/", $file))
            .lines()
            .filter(|row| !row.starts_with('#'))
    };
}

type Words = HashSet<&'static str>;

fn cells<const N: usize>(row: &str) -> [&str; N] {
    let cells: Vec<&str> = row.split('\t').collect();
    cells.try_into().unwrap_or_else(|_| panic!("“{row}” needs {N} cells"))
}

fn links() -> Vec<[&'static str; 3]> {
    rows!("links.tsv").map(cells).collect()
}

fn clues() -> BTreeMap<&'static str, &'static str> {
    rows!("clues.tsv").map(|row| cells::<2>(row).into()).collect()
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

fn neighbours(word: &str, words: &Words) -> Vec<&'static str> {
    let spellings = (0..word.len()).flat_map(|at| {
        ('a'..='z').map(move |letter| format!("{}{letter}{}", &word[..at], &word[at + 1..]))
    });
    spellings.filter(|other| other != word).filter_map(|it| words.get(&*it).copied()).collect()
}

/// A plain search from both ends, which remembers the neighbours that it has found.
struct PlainGraph {
    words: Words,
    known: HashMap<&'static str, Vec<&'static str>>,
}

impl PlainGraph {
    fn new(words: impl Iterator<Item = &'static str>) -> Self {
        Self { words: words.collect(), known: HashMap::new() }
    }

    fn steps(&mut self, from: &'static str, to: &'static str) -> Option<usize> {
        let (mut near, mut far) = (Words::from([from]), Words::from([to]));
        let mut seen = &near | &far;
        for steps in 1.. {
            if near.len() > far.len() {
                std::mem::swap(&mut near, &mut far);
            }
            let mut next = Words::new();
            for word in near {
                let found = self.known.entry(word).or_insert_with(|| neighbours(word, &self.words));
                if found.iter().any(|other| far.contains(other)) {
                    return Some(steps);
                }
                next.extend(found.iter().filter(|other| seen.insert(other)));
            }
            near = next;
            if near.is_empty() {
                break;
            }
        }
        None
    }
}

/// The text's words that no printed page may show.
fn improper_words(text: &str, improper: &Words) -> Vec<String> {
    let words = words_of(text).map(str::to_lowercase);
    words.filter(|word| improper.contains(word.as_str())).collect()
}

fn draw(request: PuzzleRequest) -> Vec<Puzzle> {
    let list = WordList::english(ALL_LENGTHS);
    let maker = PuzzleMaker::new(&Solver::new(&list, &Rules::default()));
    maker.draw(&request, Work::default()).unwrap_or_else(|e| panic!("{request:?}: {e}")).collect()
}

#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = impl std::fmt::Debug>) {
    let faults: Vec<_> = faults.into_iter().collect();
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn every_linked_pair_has_an_everyday_answer_that_no_dictionary_beats() {
    let mut common = PlainGraph::new(rows!("common.txt"));
    let mut huge = PlainGraph::new(rows!("accepted.txt").chain(rows!("huge.txt")));
    let pars: Vec<_> = links()
        .into_iter()
        .map(|[from, to, _]| (from, to, common.steps(from, to), huge.steps(from, to)))
        .collect();
    assert_none(pars.iter().filter(|&&(from, to, everyday, par)| {
        let are_common = common.words.contains(from) && common.words.contains(to);
        !are_common || !(3..=6).contains(&from.len()) || everyday != par || par < Some(3)
    }));
    assert!(pars.len() >= 1500);
    assert!(pars.iter().filter(|pair| pair.3 >= Some(4)).count() >= 1100);

    let drawn =
        draw(PuzzleRequest::default().with("linked", true).with("clues", true).number(pars.len()));
    let drawn: HashMap<_, _> =
        drawn.iter().map(|it| ((it.from().as_str(), it.to().as_str()), it.steps())).collect();
    assert_none(pars.iter().filter(|&&(from, to, _, par)| drawn.get(&(from, to)).copied() != par));
}

#[test]
fn linked_pairs_and_their_captions_are_varied() {
    let links = links();
    let mut uses: BTreeMap<String, usize> = BTreeMap::new();
    let mut count = |key: String| *uses.entry(key).and_modify(|n| *n += 1).or_insert(1);
    assert_none(links.iter().filter(|[from, to, caption]| {
        let opening = words_of(caption).next().unwrap().to_lowercase();
        count(format!("pair {} {}", from.min(to), from.max(to))) > 1
            || count(format!("end {from}")) > 8
            || count(format!("end {to}")) > 8
            || count(format!("opening {opening}")) > links.len() / 10
    }));
}

#[test]
fn every_caption_names_both_ends_and_is_fit_to_print() {
    let improper: Words = rows!("coarse.txt").chain(rows!("unfit.txt")).collect();
    let all = rows!("links.tsv").chain(rows!("chain-links.tsv")).map(cells);
    assert_none(all.filter(|[from, to, caption]| {
        let names = |end: &str| words_of(caption).any(|word| word == end.to_uppercase());
        !names(from)
            || !names(to)
            || caption.chars().count() > 60
            || !improper_words(caption, &improper).is_empty()
    }));
}

#[test]
fn every_word_that_a_puzzle_can_use_has_a_clue() {
    let (common, clues): (Words, _) = (rows!("common.txt").collect(), clues());
    assert_eq!(clues.len(), rows!("clues.tsv").count(), "a word has two clues");
    let rungs = common.iter().filter(|it| it.len() <= 6 && !neighbours(it, &common).is_empty());
    assert_none(rungs.filter(|word| !clues.contains_key(*word)));
}

#[test]
fn every_short_rung_has_from_one_to_five_witty_clues() {
    let (common, mut clues): (Words, _) = (rows!("common.txt").collect(), HashMap::new());
    rows!("witty-clues.tsv").map(cells).for_each(|[word, _]| *clues.entry(word).or_insert(0) += 1);
    let rungs = common
        .iter()
        .filter(|it| (3..=5).contains(&it.len()) && !neighbours(it, &common).is_empty());
    assert_none(rungs.filter(|word| !matches!(clues.get(*word), Some(1..=5))));
    let every_link = PuzzleRequest::default().with("linked", true).with("clue_style", "witty");
    assert_eq!(draw(every_link.number(links().len())).len(), links().len());
}

#[test]
fn no_clue_is_long_or_improper_or_gives_its_word_away() {
    let improper: Words = rows!("coarse.txt").chain(rows!("unfit.txt")).collect();
    let english = Lexicon::default();
    let stem = |text: &str| {
        let word = word(text);
        english.base(&word).map_or(word.to_string(), str::to_owned)
    };
    let mut seen = HashSet::new();
    let witty = rows!("witty-clues.tsv").map(|row| cells::<2>(row).into());
    assert_none(clues().into_iter().chain(witty).filter(|&(answer, clue)| {
        let answer = stem(answer);
        let gives_away =
            |word: &str| stem(word) == answer || (answer.len() > 3 && word.contains(&answer));
        clue.chars().count() > 60
            || !seen.insert(clue)
            || words_of(&clue.to_lowercase()).any(gives_away)
            || !improper_words(clue, &improper).is_empty()
    }));
}

#[test]
fn a_definition_is_no_fill_in_and_is_of_the_right_word() {
    let english = Lexicon::default();
    let define = |text: &str| english.define(&word(text)).unwrap();
    let short = rows!("accepted.txt").filter(|text| text.len() <= 6);
    assert_none(short.filter(|text| define(text).text.is_some_and(|it| it.contains('_'))));

    assert_eq!(define("sayer").base, None);
    assert_eq!(define("sayer").text, Some("a person who says something"));
    assert_eq!(define("hared").text, Some("run quickly, like a hare"));
    assert!(define("poop").text.unwrap().starts_with("solid waste"));
}

#[test]
fn most_rare_rungs_of_best_ladders_have_a_definition() {
    let (english, list) = (Lexicon::default(), WordList::english(5..=5));
    let solver = Solver::new(&list, &Rules::default());
    let ends: Vec<_> = rows!("common.txt").filter(|it| it.len() == 5).map(word).collect();
    let ladders = ends.chunks_exact(2).filter_map(|pair| solver.solve(&pair[0], &pair[1]).ok());
    let rare: Vec<_> = ladders.flatten().filter(|rung| !list.is_common(rung)).collect();
    let defined = rare.iter().filter(|rung| english.define(rung).unwrap().text.is_some()).count();
    assert!(rare.len() > 2000 && defined * 100 >= rare.len() * 85, "{defined} of {}", rare.len());
}

#[test]
fn a_word_with_an_age_is_common_and_has_a_clue() {
    let (common, clues): (Words, _) = (rows!("common.txt").collect(), clues());
    let ages: HashMap<&str, &str> = rows!("ages.tsv").map(|row| cells::<2>(row).into()).collect();
    assert_none(ages.iter().filter(|&(word, age)| {
        !common.contains(word) || !clues.contains_key(word) || !["7", "9", "12"].contains(age)
    }));
    assert!(ages.values().filter(|&&age| age == "7").count() >= 1200);
    assert_none(["hen", "fox", "mat"].iter().filter(|word| ages.get(*word) != Some(&"7")));
    assert_none(["gun", "die", "wine", "kill"].iter().filter(|word| ages.contains_key(*word)));
}

#[test]
fn a_second_book_has_hard_linked_pairs() {
    let hard = PuzzleRequest::default().with("linked", true).grades([Difficulty::Hard]).number(130);
    assert_eq!(draw(hard).len(), 130);
}

#[test]
fn every_day_that_editors_mark_has_six_linked_puzzles() {
    for name in "halloween christmas new-year love spring summer autumn thanksgiving".split(' ') {
        assert_eq!(
            draw(PuzzleRequest::default().with("theme", name).with("linked", true).number(6)).len(),
            6
        );
    }
}

#[test]
fn every_theme_fills_a_sheet_at_age_seven() {
    let list = ListRecipe::default().age("7".parse().unwrap()).builtin_list(ALL_LENGTHS).unwrap();
    let maker = PuzzleMaker::new(&Solver::new(&list, &Rules::default()));
    assert_none(rows!("themes.tsv").map(cells).filter_map(|[name, _]| {
        let sheet = PuzzleRequest::default().with("theme", name).number(6);
        maker.draw(&sheet, Work::default()).is_err().then_some(name)
    }));
}

#[test]
fn every_theme_has_a_dozen_puzzles_on_its_topic() {
    let common: Words = rows!("common.txt").collect();
    assert!(rows!("themes.tsv").count() >= 20);
    for [name, words] in rows!("themes.tsv").map(cells) {
        let words: Words = words.split(' ').collect();
        assert_none(words.difference(&common));
        let puzzles = draw(PuzzleRequest::default().with("theme", name).number(12));
        assert_eq!(puzzles.len(), 12);
        let ends = puzzles.iter().flat_map(|puzzle| [puzzle.from(), puzzle.to()]);
        assert_none(ends.filter(|end| !words.contains(end.as_str())));
    }
}
