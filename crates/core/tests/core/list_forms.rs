//! Lists that declare their form, and lists that leave a doubt.

use wordladder_core::{
    ALL_LENGTHS, Error, ListOptions, Source, Word, WordList, front_end::Setting,
};

use crate::{lists::outcome, word};

/// Each case is a file's name, its text, and how the outcome starts. Every note is accounted for.
#[track_caller]
fn check(cases: &[(&str, &str, &str)]) {
    let wrong = cases.iter().filter_map(|&(name, text, start)| {
        let found = outcome(name, text, |_| ());
        let is_right = match start.contains(" | ") || start.starts_with("error") {
            true => found.starts_with(start) && found.matches(" | ").count() <= 1,
            false => found == start,
        };
        (!is_right).then(|| format!("{:?} gave {found}", &text[..text.floor_char_boundary(200)]))
    });
    assert_eq!(wrong.collect::<Vec<_>>().join("\n"), "");
}

fn with_column(name: &str, text: &str, column: &str) -> String {
    outcome(name, text, |options| options.column = Some(column.into()))
}

#[test]
fn only_the_items_of_a_programs_arrays_are_words() {
    let javascript = [
        "const W = [\"hot\",\"dot\",\"cog\"];",
        "// it's short\n// the best\nexport default [\n'hot', // 'hog'\n\"dot\", /* 'a',\n'b' */ `cog`,\n]",
        "/**\n * words\n */\nexport const W: readonly string[] = ['hot', 'dot', 'cog'] as const",
        "import a from 'fs'\nconst w = new Set(['hot', 'dot', 'cog'])\nf('x', 'y'); w['z']; w?.['q']",
        "const url = 'http://a.b', re = /['\"]/g\nlet w = [['hot'], ['d\\u006ft', 'c\\x6fg']]",
        "module.exports = { name: 'mine', words: ['hot', 'dot', 'cog'] }",
        "var w = [“hot”, “dot”, “cog”]",
    ];
    let python = [
        "\"\"\"Words, such as ['bad'].\n\"\"\"\nW: list[str] = [\n  'hot',  # 'hog'\n  u'dot'\n  'cog',\n]",
        "from a import (b, c)\nW = ('hot', 'dot', 'cog')\nprint('x', 'y', ('z'), {'k': 'v'})",
        "\"\"\"\nMy words\n\"\"\"\nW = ['hot', 'dot', 'cog']",
        "```python\nW = ['hot', 'dot', 'cog']\n```",
        "W = frozenset({'hot', 'dot', 'cog'})",
    ];
    for (name, texts) in [("a.ts", &javascript[..]), ("a.py", &python)] {
        let cases =
            texts.iter().flat_map(|text| [name, ""].map(|name| (name, *text, "cog dot hot")));
        check(&cases.collect::<Vec<_>>());
    }
    let two = "const answers = ['hot']\nconst guesses = ['dot', 'cog']";
    let long_line = format!("// mine\nconst w = [{}'cog']", "'hot','dot',".repeat(20_000));
    check(&[
        ("", &long_line, "cog dot hot"),
        ("", two, "cog dot hot | the words of several arrays were read: “answers”, “guesses”"),
        ("a.js", "const w = 'hot dot'", "error: this program has no array"),
        ("a.js", "\nconst w = ['hot',\n'dot'", "error: line 2: the array that starts here has no"),
        ("", "word,letters\nhot,\"['h', 'o']\"\ndot,\"['d', 'o']\"", "dot hot | line 1: “word,"),
        ("", "hot\ndot\ncog\nx = ['a', 'b']", "cog dot hot"),
    ]);
    assert_eq!(with_column("", two, "guesses"), "cog dot");
}

#[test]
fn json_may_wrap_its_array_and_its_faults_have_their_line() {
    let two = r#"{"easy": ["hot"], "sizes": [3], "more": {"hard": ["dot"], "rare": ["cog"]}}"#;
    check(&[
        ("", r#"{"n": 3, "data": {"words": ["hot", "dot", "cog"]}, "ids": [1]}"#, "cog dot hot"),
        ("", two, "error: several arrays hold words: “easy”, “more.hard”, “more.rare”"),
        ("", "# mine\n[\n\"hot\",\n7\n\n]", "error: line 4: an item is not a string (“7”)"),
        ("", "{\n\"hot\": 1,\n\"dot\": true\n}", "error: line 3: a value is not a number"),
        ("", "[\n\"hot\"\n\"dot\"]", "error: line 3: this is not valid JSON"),
    ]);
    assert_eq!(with_column("", two, "Easy, 3"), "cog hot");
    assert!(with_column("", two, "words").starts_with("error: there is no array “words”"));
}

#[test]
fn a_leetcode_case_gives_its_whole_list() {
    let noted = "cog dot hot | this is a LeetCode case";
    let case =
        "Input: beginWord = \"hit\", endWord = \"cog\", wordList = [\"hot\",\"dot\",\"cog\"]\n";
    check(&[
        ("", &format!("Example 1:\n{case}Output: [[\"hit\",\"hot\"]]"), noted),
        ("", "\"hit\"\n\"cog\"\n[\"hot\",\"dot\",\"cog\"]", noted),
        (
            "",
            "beginWord =\n\"hit\"\nendWord =\n\"cog\"\nwordList =\n[\"hot\",\"dot\",\"cog\"]",
            noted,
        ),
        ("", &format!("{case}{}", case.replace("dot", "lot")), "error: these are LeetCode cases"),
        ("", "hot\ndot\n[gears]\ncog", "cog dot hot"),
    ]);
}

#[test]
fn a_hunspell_dictionary_is_read_by_its_affix_file() {
    let read = |affixes: &[u8], stems: &[u8]| {
        let found = outcome("a.dic", stems, |options| options.affixes = Some(affixes.into()));
        assert!(!found.contains("without its .aff"), "{found}");
        found.split(" | ").next().unwrap().to_owned()
    };
    let german = b"SET ISO8859-1\nONLYINCOMPOUND o\nNEEDAFFIX \xe4\n";
    assert_eq!(read(german, b"3\n\tnotice\nk\xe4fig/S\narbeits/So\nhol/\xe4"), "käfig");
    assert_eq!(read(b"NOSUGGEST !", b"2\nk\xe4fig\nrude/S!"), "käfig");
    assert_eq!(read("SET UTF-8\nIGNORE -\u{5b8}".as_bytes(), "2\nדָג\nre-do".as_bytes()), "redo דג");
    let dutch = "SET UTF-8\nFLAG long\nFORBIDDENWORD Fw\nOCONV 1\nOCONV ĳ ij\n";
    assert_eq!(
        read(dutch.as_bytes(), "3\nprĳs/ZbYb\nfout/ZbFw\ngoed/ZFwb".as_bytes()),
        "goed prijs"
    );
    assert_eq!(read(b"FLAG num\nNEEDAFFIX 1", b"2\nhot/11,21\nhol/2,1 po:verb"), "hot");
    assert_eq!(read(b"AF 2\nAF S # 1\nAF SN # 2\nNEEDAFFIX N", b"2\nhot/1\nhol/2\t7"), "hot");
    assert_eq!(read(b"SET microsoft-cp1251", b"1\n\xea\xee\xf2"), "кот");
    assert!(read(b"SET ISCII-DEVANAGARI", b"1\na").starts_with("error: its .aff file names"));
    assert!(outcome("", "2\nhot/S\ndot", |_| ()).contains("without its .aff file"));
    check(&[("a.txt", "7\n1066\nand/or\ncat", "1066 7 cat | line 3: “and/or” was skipped")]);
}

#[test]
fn a_header_may_repeat_and_have_its_own_delimiter() {
    let ranked = "cog* dot hot";
    check(&[
        ("", "word,count\nhot,9\n\u{feff}word,count\ndot,3\ncog,1", ranked),
        ("", "word,count\nhot,9\nCount,Word\n3,dot\n1,cog", ranked),
        ("", "word,count\nhot,9\nword,8\ncog,1", "cog* hot word"),
        ("", "word,rank\nhot\t1\ndot\t7\nword,rank\ncog\t30", ranked),
        ("", "word, rank\nhot 1\ndot 7\ncog 30", ranked),
        ("", "word rank\nhot;1\ndot;7\ncog;30", ranked),
        ("a.csv", "word, definition\nhot - warm, spicy\ndot - a mark, small", "dot hot"),
        ("a.csv", "Word\tMeaning\nhot very warm\ndot small mark", "dot hot"),
        ("a.csv", "Word\nhot\nword", "hot word | line 1: “Word” was taken as a header"),
        (
            "a.csv",
            "word\nwood\nword\nwork",
            "wood word work | line 1: “word” was taken as a header",
        ),
        ("", "\"\t9\nhot\t8\n\"dot\t7\ncog\t1\nlot\"\t1\nlog\t8", "cog* hot log"),
    ]);
    let joined = outcome("a.csv", "word\nhot\nsword\nword\ndot", |_| ());
    assert!(joined.starts_with("dot hot sword |") && joined.contains("line 4: “word” was taken"));
    let long_cells = format!("word,note\n{}cog,\"open", "hot,\"a\ndot,b\nc\"\n".repeat(9000));
    check(&[("a.csv", &long_cells, "error: line 27002: a quote opens")]);
    check(&[("a.csv", &(long_cells + "\""), "cog hot")]);
}

#[test]
fn a_doubt_is_named() {
    let sounds = "'bout B AW1 T\n'cause K AH0 Z\n'em AH0 M\n'n AH0 N\n'tis T IH1 Z\na AH0 \n";
    check(&[
        ("a.csv", "word,count,kind\n,9,noun\n,3,verb", "error: the list has no words"),
        ("", "1 the\n2 of\n4 and", "and of the | column 1 (“1”, …) rises as row numbers do"),
        (
            "",
            "cog 20\ndot 300\nhot 900",
            "cog* dot hot | column 2 (“20”, …) rises, and was read as",
        ),
        ("", "1,hot,900\n2,cog,20\n4,dot,300", "cog* dot hot"),
        ("", "cold, chilly\nhot, warm", "chilly cold hot warm | rows such as “cold, chilly” have"),
        ("", sounds, "error: several columns hold words: 1 (“'bout”, …), 2 (“B”, …)"),
    ]);
    assert!(outcome("", sounds, |_| ()).contains("use `column = \"1\"`"));
    assert_eq!(with_column("", "cold, chilly\nhot, warm", "1"), "cold hot");
}

#[test]
fn labels_numbers_and_bullets_are_dropped_by_one_rule() {
    let marked = [
        "1) hot\n2) dot\n3) cog",
        "(1) hot (2) dot (3) cog",
        "1. hot, 2. dot, 3. cog",
        "1. hot\t3. cog\n2. dot",
        "a) hot\nb) dot\nc) cog",
        "•hot\n•dot\n• cog",
        "• hot • dot • cog",
        "\u{f0b7}\thot\n\u{f0b7}\tdot\n\u{f0b7}\tcog",
        "* hot\n* dot\n* cog\n* it's",
        "hot\ndot\n3. cog",
        "1. **hot**\n2. **dot**\n3. **cog**",
        "**hot**, **dot**, cog",
        "hot - dot - cog",
        "hot / dot / cog",
        "[\"hot\", \"dot\", \"cog\"]",
        "[hot, dot, cog]",
        "[“hot”,\n“dot”,\n“cog”]",
    ];
    check(&marked.map(|text| ("", text, "cog dot hot")));
    let labelled = [
        "Words - hot, dot, cog",
        "Week 3 – hot dot cog",
        "Week 3: 1. hot 2. dot 3. cog",
        "Set A - hot, dot\nSet B - cog, hot",
        "Spelling\n- hot\n- dot\nBonus words:\n- cog",
    ];
    check(&labelled.map(|text| ("", text, "cog dot hot | line 1: ")));
}

#[test]
fn a_guess_that_would_lose_words_is_refused_with_remedies_that_work() {
    let cases = [
        ("hot\ndot\nlot\nBonus: cog, log", 4),
        ("hot\ndot\nlot\nBonus: cog", 4),
        ("hot, dot\nice cream, cog, log", 2),
        ("1. hot\n2. dot\ncog", 3),
        ("1. Hot\n2. Dot\nCog", 3),
        ("Pets: cat, dog\nFarm: cow, pig", 1),
        ("hot - warm, spicy\ncog - gear, tooth", 1),
        ("1,hot,9\n2,dot,8\n3,log,3\ncog", 4),
        ("hot\ncat's\ndog's", 2),
    ];
    for (text, line) in cases {
        let read = |options| WordList::read(Source::new(text.as_bytes()), &options);
        let Err(Error::Refused(note)) = read(ListOptions::default()) else { panic!("{text:?}") };
        assert!(note.line == Some(line) && !note.remedies.is_empty(), "{text:?} gave {note}");
        for remedy in note.remedies {
            let mut options = ListOptions::default();
            match remedy.setting {
                Setting::Column => options.column = remedy.value,
                _ => options.format = remedy.value.map(|name| name.parse().unwrap()),
            }
            assert!(read(options.clone()).is_ok(), "{text:?} with {options:?}");
        }
    }
    check(&[
        ("", "hot\nice cream\ndot", "dot hot | line 2: “ice cream” was skipped"),
        (
            "a.csv",
            "word,count\nhot,1\n<b>cog</b>,1\ndot,1",
            "dot hot | line 3: “<b>cog</b>” was skipped",
        ),
        ("", "hot\nd\0t\ncog\nlog\nlot", "error: this is a binary file, not text"),
        ("", "2021-06-19,cigar\n2021-06-20,rebut", "cigar rebut"),
    ]);
}

#[test]
fn every_entry_is_kept_or_counted() {
    let cases = [
        ("New York\nhot\ndot", "kept 2 words; skipped 1 taken as a title or a sum (“New York”)"),
        ("a: hot, dot, cog\nb: log", "kept 4 words; skipped 2 taken as a label (“a”, “b”)"),
        ("word,count\nhot,9\n,7\ndot,3", "kept 2 words; skipped 1 with more than letters (“,7”)"),
    ];
    for (text, end) in cases {
        let read = WordList::read(Source::new(text.as_bytes()), &ListOptions::default());
        let summary = read.unwrap().1.summary();
        assert!(summary.ends_with(end), "{summary}");
    }
}

#[test]
fn what_nobody_sees_or_types_is_no_part_of_a_letter() {
    for text in ["İZMİR", "I\u{307}zmi\u{307}\u{307}r", "iz\u{200d}mi\u{200c}r\u{2060}"] {
        assert_eq!(word(text).as_str(), "izmir");
    }
    for no_word in ["\u{93e}", "\u{345}a", "\u{200d}"] {
        assert!(no_word.parse::<Word>().is_err(), "{no_word:?}");
    }
    let late = format!("{}İki\ni\u{200d}ki\n\u{93e}", "bir\nbeş\n".repeat(30_000));
    for lengths in [3..=3, ALL_LENGTHS] {
        let found = outcome("", &late, |options| options.lengths = lengths.clone());
        assert!(found.starts_with("beş bir iki | both “İ” and “I” were read as “i”"), "{found}");
    }
    let stored = "wordladder-list 1 0 false false\ni\u{307}ki 2147483647\n\u{93e} 2147483647\n";
    assert!(WordList::restore(stored).unwrap().contains(&word("iki")));
}
