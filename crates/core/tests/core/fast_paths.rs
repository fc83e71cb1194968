//! Shapes that only a fast path of their own can handle, and that small random lists never have.

use std::{
    fs::{self, File},
    path::Path,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use proptest::prelude::*;
use wordladder_core::{
    ALL_LENGTHS, Error, Lengths, ListFormat, ListOptions, Moves, Question, Route, Rules, Solver,
    Source, WordList, Work,
    front_end::{Batch, Watch},
};

use crate::{
    read,
    reference::{self, distance_table, scattered},
    seeded, texts, word,
};

fn letter(number: usize) -> char {
    char::from_u32(0x4e00 + number as u32).unwrap()
}

/// Each step changes the two letters in turn, so only `step - 1` and `step + 1` are neighbours.
fn along(step: usize) -> String {
    String::from_iter([letter(step / 2), letter(step.div_ceil(2))])
}

fn cell(column: usize, row: usize) -> String {
    along(column) + &along(row)
}

/// A ring of this many words. An odd one takes a detour of five steps in place of two.
fn ring(words: usize) -> Vec<String> {
    let even = (words - 3 * (words % 2)) / 2 * 2;
    let place =
        |at: usize| String::from_iter([letter(at / 2), letter(at.div_ceil(2) % (even / 2))]);
    let mut ring: Vec<String> = (0..even).map(|at| place(at) + "a").collect();
    if words > even {
        ring.splice(
            2..3,
            [(1, "b"), (2, "b"), (2, "c"), (3, "c")].map(|(at, lane)| place(at) + lane),
        );
    }
    ring
}

/// Counts how often long work reports, which it does once for each search.
#[derive(Default)]
struct Reports(AtomicU64);

impl Watch for Reports {
    fn proceed(&self, _: u64, _: u64) -> bool {
        self.0.fetch_add(1, Relaxed);
        true
    }
}

#[test]
fn colliding_legs_go_out_along_one_row_of_a_long_grid_and_back_along_the_other() {
    let columns = 4000;
    let row = |row| (0..columns).map(move |column| cell(column, row));
    let expected: Vec<String> = row(0).chain(row(1).rev()).collect();
    let (list, route) = (read(&expected.join("\n")), Route::default().via(word(&cell(3999, 0))));
    let [from, to] = [0, 1].map(|row| word(&cell(0, row)));
    let found = Solver::new(&list, &Rules::default()).route(&from, &to, &route, Work::default());
    assert_eq!(texts(&found.unwrap().unwrap()), expected);
}

/// Grids with holes, whose many equally short ways make the legs collide and the ties matter.
fn grids() -> impl Strategy<Value = reference::Question> {
    let sizes = prop::sample::select(&[(8, 2), (6, 3), (5, 4)]);
    sizes.prop_flat_map(|(columns, rows)| {
        let cells: Vec<String> = (0..columns * rows).map(|at| cell(at / rows, at % rows)).collect();
        let kept = prop::sample::subsequence(cells, columns * rows - 3..=columns * rows);
        let scores = prop::collection::vec(prop::bool::weighted(0.1), 20);
        // Another order of the letters gives other ties.
        let order = Just((0..5).collect::<Vec<usize>>()).prop_shuffle();
        (kept, scores, order, 0..5usize, 0..5usize, 1..8usize).prop_map(
            |(kept, scores, order, from, to, via)| {
                let respell = |text: &String| -> String {
                    text.chars()
                        .map(|it| char::from(b'a' + order[it as usize - 0x4e00] as u8))
                        .collect()
                };
                let kept: Vec<String> = kept.iter().map(respell).collect();
                let [from, to, via] = [from, to, kept.len() - via].map(|at| kept[at].clone());
                let words = kept.into_iter().zip(scores.into_iter().map(u8::from)).collect();
                reference::Question {
                    words,
                    moves: "change",
                    avoid: Vec::new(),
                    common: false,
                    from,
                    via,
                    to,
                }
            },
        )
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn colliding_legs_break_ties_as_brute_force_does(q in grids()) {
        let expected = q.ladders(&[]).into_iter().find(|ladder| ladder.contains(&q.via));
        let (list, route) = (q.list(), Route::default().via(word(&q.via)));
        let found = Solver::new(&list, &q.rules()).route(&word(&q.from), &word(&q.to), &route, Work::default());
        prop_assert_eq!(found.unwrap().ok().map(|ladder| texts(&ladder)), expected);
    }
}

#[test]
fn a_ring_takes_few_searches() {
    for size in [3000, 3001] {
        let (words, reports) = (ring(size), Reports::default());
        let stats = read(&words.join("\n")).stats(
            ALL_LENGTHS,
            Moves::CHANGE,
            false,
            Work::watched(&reports),
        );
        let stats = stats.unwrap().remove(0);
        assert_eq!((stats.words, stats.edges, stats.diameter), (size, size as u64, 1500));
        assert!(reports.0.into_inner() < 100);
    }
}

#[test]
fn rings_with_tails_and_second_lanes_have_the_diameter_of_plain_searches() {
    for (size, every) in [(340, 999), (341, 999), (340, 1), (341, 7), (342, 50), (345, 170)] {
        let mut words = ring(size);
        let beside = |word: &String| word.replace('a', "z");
        words.extend(words.iter().skip(5).step_by(every).map(beside).collect::<Vec<_>>());
        let expected = distance_table(&words).into_iter().flatten().max();
        let stats =
            read(&words.join("\n")).stats(ALL_LENGTHS, Moves::CHANGE, false, Work::default());
        assert_eq!(Some(stats.unwrap()[0].diameter), expected, "{size} {every}");
    }
}

#[test]
fn ladders_from_sweeps_of_many_blocks_are_those_of_single_searches() {
    let english = WordList::english(4..=4);
    let made_up = read(&scattered("abcdef", 5, 20).join("\n"));
    for list in [english, made_up] {
        let words: Vec<_> = list.words(ALL_LENGTHS).map(|(word, _)| word).collect();
        let solver = Solver::new(&list, &Rules::default());
        let pair = |n: usize| [n % words.len(), n * n / 7 % words.len()].map(|at| &words[at]);
        let mut batch = Batch::with_ladders(&solver);
        (0..6000).map(pair).for_each(|[from, to]| batch.push(from, to).unwrap());
        let answers = batch.solve(Work::default()).unwrap();
        for (index, [from, to]) in (0..6000).map(pair).enumerate() {
            let mut spelled = String::new();
            answers
                .get(index)
                .ladder()
                .into_iter()
                .flatten()
                .for_each(|it| spelled += &it.to_word());
            assert_eq!(spelled, texts(&solver.solve(from, to).unwrap_or_default()).concat());
        }
    }
}

fn read_lengths(text: &str, lengths: Lengths) -> Result<(WordList, Rules), Error> {
    let mut options = ListOptions::default();
    (options.lengths, options.format) = (lengths, Some(ListFormat::Lines));
    let (list, _) = WordList::read(Source::new(text.as_bytes()), &options)?;
    Ok((list, Rules::default().moves("resize".parse()?)))
}

#[test]
fn a_question_reads_longer_words_only_where_its_ladders_could_use_them() {
    // From `a` to `z` the short words take 12 steps. The long ones would take 10.
    let short = "a ab b bc c cd d de e ef f fz z";
    let long = "a am amn amno amnop amnopz mnopz nopz opz pz z";
    let cases = [
        (short.to_owned(), "cd", vec![4]),
        (short.to_owned(), "z", vec![3, 7]),
        (format!("{short} {long}"), "z", vec![3, 7]),
        (long.to_owned(), "z", vec![3, 255]),
    ];
    for (words, to, expected) in cases {
        let (text, mut readings) = (words.replace(' ', "\n"), Vec::new());
        let question = Question::new(word("a"), word(to));
        let read = |lengths: Lengths| {
            readings.push(*lengths.end());
            read_lengths(&text, lengths)
        };
        let answer = |(list, rules): (WordList, Rules)| {
            Solver::new(&list, &rules).answer(&question, Work::default()).unwrap().unwrap()
        };
        let found = answer(question.load("resize".parse().unwrap(), read).unwrap());
        assert_eq!(
            (found, readings),
            (answer(read_lengths(&text, ALL_LENGTHS).unwrap()), expected)
        );
    }
    let (list, rules) = read_lengths(&short.replace(' ', "\n"), 1..=3).unwrap();
    let question = Question::new(word("a"), word("z"));
    assert!(Solver::new(&list, &rules).answer(&question, Work::default()).is_err());
}

#[test]
fn a_scan_for_several_lengths_keeps_the_words_of_those_lengths() {
    let words =
        (1..=7).flat_map(|length| scattered("aZż'字", length, 3 + 200 / u64::from(length.pow(2))));
    let text = format!("kot\n{}", words.collect::<Vec<_>>().join("\n"));
    for lengths in [1..=2, 2..=5, 6..=40] {
        let words = |read: Lengths| {
            read_lengths(&text, read).unwrap().0.words(lengths.clone()).collect::<Vec<_>>()
        };
        assert_eq!(words(lengths.clone()), words(ALL_LENGTHS));
    }
}

#[test]
fn a_file_read_in_parts_gives_what_a_stream_does() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("parts.txt");
    let third = |letters| {
        let lines = scattered(letters, 5, 30).into_iter().map(|it| format!("{it}\nabcd{it}\n"));
        // Copies of one line make the file large, and are quick to read.
        let words = lines.collect::<String>().repeat(3);
        [&words, &"padding\n".repeat(1 << 20), &words].map(|text| text.as_bytes()).concat()
    };
    let wide: String = (0..300).map(|number| format!("{}abcd\n", letter(number))).collect();
    // Each part meets other letters, in another order.
    let [first, second, last] = ["abcdeż", "abcDéł'", "abcłéöİ"].map(third);
    let late: [&[u8]; 7] = [
        b"",
        b"no-end",
        b"hot\r\n# so\ndot\rcog\n",
        b"hot dot cog\n",
        b"caf\xe9\n",
        b"\0\n",
        wide.as_bytes(),
    ];
    for late in late {
        let bytes = [&first, &second, &last, late].concat();
        assert!(bytes.len() > 25_200_000);
        fs::write(&path, &bytes).unwrap();
        for lengths in [5..=5, 9..=9, ALL_LENGTHS] {
            let mut options = ListOptions::default();
            (options.lengths, options.threads) = (lengths.clone(), Some(3));
            let outcome = |source| match WordList::read(source, &options) {
                Ok((list, report)) => Ok((
                    list.words(lengths.clone()).collect::<Vec<_>>(),
                    report.advice().iter().map(ToString::to_string).collect::<Vec<_>>(),
                    (lengths == ALL_LENGTHS).then(|| report.summary()),
                )),
                Err(error) => Err(error.to_string()),
            };
            let in_parts = outcome(Source::from_file(File::open(&path).unwrap(), ""));
            assert!(in_parts == outcome(Source::new(&bytes[..])), "{lengths:?}, {}", late.len());
        }
    }
}

#[test]
fn probing_for_resize_finds_the_ladders_of_the_graph() {
    let rules = Rules::default().moves("change,resize".parse().unwrap());
    let (probed, built) = (WordList::english(ALL_LENGTHS), WordList::english(ALL_LENGTHS));
    Solver::new(&built, &rules).reach(&word("cat"), Some(2));
    for ends in
        ["cat tiger", "a start", "ooze boo", "xqat letter", "winter summer", "sleeping slept"]
    {
        let [from, to] = [0, 1].map(|at| word(ends.split(' ').nth(at).unwrap()));
        let all = |list| Solver::new(list, &rules).shortest(&from, &to).map(Vec::from_iter);
        assert_eq!(all(&probed), all(&built));
    }
}

#[test]
fn a_list_of_every_spelling_takes_few_sweeps() {
    let (list, reports) = (read(&scattered("abcdefghijkl", 4, 100).join("\n")), Reports::default());
    let stats = list.stats(ALL_LENGTHS, Moves::CHANGE, false, Work::watched(&reports)).unwrap();
    // A search from each word would take 21 sweeps, after 92 single searches.
    assert_eq!((stats[0].diameter, reports.0.into_inner() < 45), (4, true));
}

#[test]
fn a_hidden_far_pair_is_not_proved_away() {
    // No word is a step from `ggg` towards `hhh`, so those two are four steps apart.
    let is_kept = |word: &String| {
        let count = |letter| word.matches(letter).count();
        count('g') == 0 || count('h') == 0 || count('g') + count('h') < 3
    };
    let words: Vec<String> = scattered("abcdefgh", 3, 100).into_iter().filter(is_kept).collect();
    let stats = read(&words.join("\n")).stats(ALL_LENGTHS, Moves::CHANGE, false, Work::default());
    let expected = distance_table(&words).into_iter().flatten().max();
    assert_eq!((Some(stats.unwrap()[0].diameter), expected), (Some(4), Some(4)));
}

/// A short run searches from a few starts on one thread, and a long one from all, on several.
#[test]
fn a_short_draw_is_the_start_of_a_long_one() {
    use serde_json::json;
    use wordladder_core::{PuzzleMaker, PuzzleRequest};

    let list = WordList::english(ALL_LENGTHS);
    let rules = Rules::default().moves("change,resize".parse().unwrap());
    let maker = PuzzleMaker::new(&Solver::new(&list, &rules));
    for settings in
        [json!({}), json!({"unique": true}), json!({"difficulty": "medium", "steps": 5})]
    {
        let mut request: PuzzleRequest = crate::requests::of(settings);
        request.run.length = Some(3..=3);
        let first = |number| {
            Vec::from_iter(
                maker.draw(&request.clone().number(number), Work::default()).unwrap().take(12),
            )
        };
        assert_eq!(first(12), first(60));
    }
}
