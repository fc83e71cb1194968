use std::io::{self, Read};

use proptest::prelude::*;
use wordladder_core::{
    ALL_LENGTHS, Error, ListFormat, ListOptions, ListRecipe, Puzzle, Source, Word, WordList,
    front_end::Cases,
};

use crate::{read, seeded, word};

/// The words, with a star on the uncommon ones, and then any notes; or the error.
pub fn outcome(name: &str, text: impl AsRef<[u8]>, adjust: impl Fn(&mut ListOptions)) -> String {
    let mut options = ListOptions::default();
    adjust(&mut options);
    match WordList::read(Source::new(text.as_ref()).file(name, 0), &options) {
        Ok((list, report)) => {
            report.advice().iter().fold(shown(&list), |text, note| format!("{text} | {note}"))
        }
        Err(error) => format!("error: {error}"),
    }
}

fn shown(list: &WordList) -> String {
    let words = list
        .words(ALL_LENGTHS)
        .map(|(word, common)| format!("{word}{}", if common { "" } else { "*" }));
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn forms_that_people_type_give_the_same_words() {
    let plain = [
        "hot\rdot\rcog\r",
        "hot\r\r\ndot\r\r\ncog",
        "\"hot\"\n\"dot\"\n\"cog\"",
        "hot,\ndot,\ncog",
        ",,\n,hot,\n,dot,\n,cog,",
        "hot # warm\ndot\ncog",
        "hot dot\ncog",
        "hot, dot,\ncog",
        "hot;dot;cog",
        "hot\tdot\tcog",
        "hot, dot, ice-cream, cog.",
        "['hot', 'dot', 'cog']",
        "[\n  'hot',\n  'dot',\n  'cog'\n]",
        "1. hot\n2. dot\n3. cog",
        "- hot\n- dot\n- cog",
        "1,hot\n2,dot\n3,cog",
        "hot: very warm, or spicy\ndot: a small mark\ncog: a tooth",
        "hot - very warm\ndot - small mark\ncog - one tooth",
        "HOT very warm\nDOT small mark\nCOG one tooth",
        "hot|very warm\ndot|small mark\ncog|one tooth",
        "// pasted\n[\"hot\", \"d\\u006ft\", \"cog\"]",
        "The\u{a0}word\u{a0}list\n\nHOT\tvery\u{a0}warm\nDOT\ta\u{a0}mark\nCOG\ta\u{a0}tooth",
        "Week 3\nhot\ndot\ncog",
        "{\"hot\": 1, \"dot\": 1, \"cog\": 1}",
        "[\"hot\", null, \"Dot\", \"cat's\", \"cog\"]",
    ];
    for text in plain {
        assert_eq!(outcome("", text, |_| ()), "cog dot hot", "{text:?}");
    }
    let tables = [
        "pos,word\nadj,hot\nnoun,dot\nnoun,cog",
        "word,sense\nhot,\"very\nwarm\nindeed\"\ndot,a mark\ncog,a tooth",
    ];
    for text in tables {
        assert_eq!(outcome("list.csv", text, |_| ()), "cog dot hot", "{text:?}");
    }
}

#[test]
fn scores_rank_the_words_in_any_notation() {
    let ranked = [
        "hot 900\ndot 300\ncog 20",
        "900 hot\n300 dot\n20 cog",
        "0,9;hot\n0,3;dot\n0,02;cog",
        "1,hot,900\n2,cog,20\n3,dot,300",
        "hot\t1,234,567\ndot\t1,234\ncog\t999",
        "word,rank\ncog,30\nhot,1\ndot,7",
        "#,word,length,frequency\n1,cog,3,2\n2,hot,3,90\n3,dot,3,30",
        "sep=;\nword;score\nhot;9\ndot;3\ncog;",
        "Exported,2026\n\nword,count\nhot,9\ndot,3\ncog,1",
        "\"\t999\nhot\t900\ndot\t300\ncog\t20",
        "Details\tValues\nword\tcount\nhot\t9\ndot\t3\ncog\t1",
        "word,n,count\n\"two\nlines\",x,7\nhot,x,9\ndot,x,3\ncog,x,1",
        "hot 1\nhot 900\ndot 300\ncog 20",
    ];
    for text in ranked {
        assert_eq!(outcome("", text, |_| ()), "cog* dot hot", "{text:?}");
    }
}

#[test]
fn doubtful_lines_get_a_note_and_ambiguous_files_an_error() {
    let cases = [
        ("a.txt", "word\nward", "ward word"),
        ("a.csv", "word\nward", "ward | line 1: “word” was taken as a header"),
        ("", "word 900\nward 20", "ward* word"),
        (
            "",
            "Autumn spelling words\n\nhot dot cog",
            "cog dot hot | line 1: “Autumn spelling words” was taken as a title",
        ),
        ("", "name,freq\nhot,9\ncog,1", "cog* hot | line 1: “name,freq” was taken as a header"),
        ("", "word,week\nhot,9\ncog,1", "cog hot | column 2 (“week”) does not rank"),
        ("", "hot 9\ndot n/a\ncog 1", "cog dot* hot | line 2: “n/a” is not a number"),
        (
            "",
            "hot\t1,234\ncog\t999",
            "cog* hot | the mark in scores such as “1,234” was taken to group",
        ),
        ("", "hot\ndot\nlot\ncog,log", "error: line 4: “cog,log” would be lost"),
        ("", "hot\ndot\ncog log lot", "error: line 3: “cog log lot” would be lost"),
        ("", "hot, dot and cog", "error: line 1: “dot and cog” would be lost"),
        ("", "Week 3: hot, dot, cog", "cog dot hot | line 1: “Week 3” was taken as a label"),
        ("", "Week 3: hot, dot\nWeek 4: cog, log", "cog dot hot log | line 1: “Week 3” was taken"),
        ("", "Set A: hot dot\nSet B: cog log", "cog dot hot log | line 1: “Set A” was taken"),
        (
            "",
            "hot: warm, spicy\ncog: gear, tooth",
            "error: line 1: rows such as “hot: warm, spicy”",
        ),
        ("", "Spell: hot dot cog", "cog dot hot | line 1: “Spell” was taken as a label"),
        ("", "Top 1000 English Words\nhot 9\ncog 1", "cog* hot | line 1: “Top 1000 English Words”"),
        ("", "Week 3 Spelling Words\n1. hot\n2. cog", "cog hot | line 1: “Week 3 Spelling Words”"),
        ("", "my spelling words\n- hot\n- cog", "cog hot | line 1: “my spelling words” was taken"),
        ("", "my words\nhot, dot, cog", "error: line 1: “my words” would be lost"),
        ("", "hot\ncat's\ndog's", "error: line 2: most entries are not words"),
        (
            "",
            "hot,heiss\ndog,hund",
            "error: several columns hold words: 1 (“hot”, …), 2 (“heiss”, …)",
        ),
        ("", "hot adj\ndog noun\ncog noun\nlog noun", "error: several columns hold words"),
        ("", "hot,1,\"an open\ndot,2,a b\ncog,3,a c", "error: line 1: a quote opens a cell"),
        ("", "hot 9\ncog 1\nTotal 10", "cog* hot | line 3: “Total 10” was taken as a sum"),
        ("", "hot 9\ntotal 12", "hot* total"),
        ("a.csv", "word,count", "error: the list has no words"),
        ("", "", "error: the list has no words"),
        ("", "# only this\n\n", "error: the list has no words"),
        ("", "cat's\n", "error: the list has no words"),
        ("", "\n[\"hot\",\n\"dot\"", "error: line 3: this is not valid JSON: it ends"),
        ("", "[{\"word\": \"hot\"}]", "error: line 1: an item is not a string"),
        ("", "PK\x03\x04hot", "error: this is a "),
        ("", "h\0o\0t\0", "error: this is a binary file"),
    ];
    for (name, text, start) in cases {
        let found = outcome(name, text, |_| ());
        assert!(
            found.starts_with(start) && found.contains('|') == start.contains('|'),
            "{text:?} gave {found}"
        );
    }
}

#[test]
fn options_settle_a_form() {
    let table = "English,German\nhot,heiß\ndog,hund";
    assert!(outcome("", table, |o| o.column = Some("2".into())).starts_with("heiß hund | line 1"));
    assert_eq!(outcome("a.csv", table, |o| o.column = Some("english".into())), "dog hot");
    assert!(
        outcome("", table, |o| o.column = Some("3".into()))
            .contains("the columns are 1 (“English”), 2 (“German”)")
    );
    assert_eq!(
        outcome("", "hot,dot\ndog,cog", |o| o.format = Some(ListFormat::Words)),
        "cog dog dot hot"
    );
    assert_eq!(outcome("a.csv", "word\nward", |o| o.format = Some(ListFormat::Lines)), "ward word");
    assert_eq!(outcome("", "Paris\nHOT\ndot", |o| o.skip_capitalized = true), "dot hot");
}

#[test]
fn bytes_that_do_not_decode_name_their_line() {
    let latin1 = [&b"hot\n".repeat(50_000)[..], b"k\xe4fig\n"].concat();
    assert!(
        outcome("", &latin1, |_| ()).starts_with("error: line 50001: these bytes are not UTF-8")
    );
    let decode = |label| {
        WordList::read(Source::new(&latin1[..]).encoding(Some(label))?, &ListOptions::default())
    };
    assert_eq!(shown(&decode("latin1").unwrap().0), "hot käfig");
    assert!(matches!(decode("utf-8"), Err(Error::Refused(note)) if note.line == Some(50_001)));
    assert!(matches!(decode("klingon"), Err(Error::Refused(_))));
}

#[test]
fn words_are_told_apart_as_the_contract_says() {
    assert_eq!(word("KA\u{308}FIG"), word("käfig"));
    assert_ne!(word("käfig"), word("kafig"));
    assert_ne!(word("maße"), word("masse"));
    assert_eq!(word("ΟΔΟΣ").as_str(), "οδος");
    assert_eq!(
        [word("किताब").length(), word("น้ำ").length(), word(&"é".repeat(255)).length()],
        [3, 1, 255]
    );
    for not_a_word in ["", "a b", "\u{301}a", "a\u{1b}", "\u{d4e},", &"a".repeat(256)] {
        assert!(not_a_word.parse::<Word>().is_err(), "{not_a_word:?}");
    }
}

#[test]
fn copies_of_a_line_are_all_counted() {
    let text = "hot\n".repeat(100_000) + &"it's\n".repeat(70_000);
    let (_, report) =
        WordList::read(Source::new(text.as_bytes()), &ListOptions::default()).unwrap();
    assert!(report.summary().contains("merged 99,999 duplicates; skipped 70,000"));
}

#[test]
fn limits_are_named() {
    assert!(outcome("", "[".repeat(1000), |_| ()).contains("limit of 128 levels"));
    assert_eq!(outcome("", format!("hot\ndot\n{}", "a".repeat(200_000)), |_| ()), "dot hot");
    let pairs = "a b\n".repeat(5_000_001);
    let refusal = Puzzle::read_all(Source::new(pairs.as_bytes())).unwrap_err().to_string();
    assert!(refusal.starts_with("line 5000001: the file is past the limit of 5,000,000 pairs"));
    let options = ListOptions::default();
    for source in [Source::new(io::empty()).file("", 513 << 20), Source::new(io::repeat(b'a'))] {
        assert!(
            WordList::read(source, &options).unwrap_err().to_string().contains("limit of 512 MiB")
        );
    }
}

#[test]
fn familiarity_can_be_merged_chosen_and_stored() {
    let scored = || read("hot 9\ndot 5\nlot 5\nlog 2\ncog 1");
    let top = |list, count| ListRecipe::default().top(count).make([list], None);
    assert_eq!(shown(&top(scored(), 2).unwrap()), "cog* dot hot log* lot*");
    assert_eq!(shown(&scored().merged(&read("cog\nfog"))), "cog dot fog hot log* lot");
    assert_eq!(
        shown(&top(scored().with_common_words(&read("cog\nlog")), 1).unwrap()),
        "cog* dot* hot* log lot*"
    );
    assert_eq!(
        shown(&read("cold\nwald\nzzzz").with_common_words(&WordList::english(4..=4))),
        "cold wald* zzzz*"
    );
    assert!(top(read("hot\ndot"), 1).is_err());

    let stored = "wordladder-list 1 2 false false\ncog 2147483650\nhot 1\n";
    assert_eq!(shown(&WordList::restore(stored).unwrap()), "cog* hot");
    assert_eq!(read("hot 9\ncog 1").snapshot(), stored);
}

#[test]
fn the_english_list_keeps_its_promises() {
    let list = WordList::english(ALL_LENGTHS);
    assert_eq!(list.len(), include_str!("../../../words/data/en/accepted.txt").lines().count());
    assert!((1000..=1500).contains(&list.words(4..=4).filter(|&(_, common)| common).count()));
    for everyday in ["app", "bot", "cafe", "colour", "color", "café"] {
        assert!(list.contains(&word(everyday)), "{everyday}");
    }
    for odd in ["cums", "mes", "hims", "wist", "tom", "ted", "wald", "olid"] {
        assert!(!list.is_common(&word(odd)), "{odd}");
    }
}

#[test]
fn pairs_are_read_as_people_save_them() {
    let pairs = |text: &str| {
        let pairs =
            Puzzle::read_all(Source::new(text.as_bytes())).map_err(|error| error.to_string())?.0;
        Ok::<_, String>(
            pairs
                .iter()
                .map(|pair| format!("{}>{}", pair.from(), pair.to()))
                .collect::<Vec<_>>()
                .join(" "),
        )
    };
    let forms = [
        "cold warm\nhead tail",
        "\"Cold\";\"WARM\"\r\n;\r\n\"head\";\"tail\"\r\n",
        "# week 3\n\ncold\twarm\n  head ,  tail  # hard",
        "cold -> warm\nhead → tail",
        "Word pairs\n\ncold warm\nhead tail",
        "Test list\nStart,End\ncold,warm\nhead,tail",
        "pairs for the autumn term\ncold,warm\nhead,tail",
        "Class 3B\nPairs for the week\ncold warm\nhead tail",
        "id,notes,from,to\n1,\"a\n\nb c\",cold,warm\n2,,head,tail",
        "from,to,notes\ncold,warm,\"never closed\nhead,tail,",
        "to,from\nwarm,cold\ntail,head",
        "id;from;to;ladder\n1;cold;warm;\"a;b\"\n2;head;tail;",
        "{\"from\":\"cold\",\"to\":\"warm\",\"steps\":4}\n{\"from\":\"head\",\"to\":\"tail\"}",
    ];
    for text in forms {
        assert_eq!(pairs(text).as_deref(), Ok("cold>warm head>tail"), "{text:?}");
    }
    assert_eq!(pairs("cold warm\nsource target").as_deref(), Ok("cold>warm source>target"));
    assert_eq!(pairs("Cat Tiger\nDog Horse").as_deref(), Ok("cat>tiger dog>horse"));
    for rows in ["cold to warm", "Cold to warm", "cold warm 4", "Cold Warm 4\nHead Tail 4"] {
        assert!(pairs(rows).unwrap_err().starts_with("line 1:"), "{rows:?}");
    }
    let long_cells = format!("from,to,notes\n{}oops", "cold,warm,\"a\nb\nc d\"\n".repeat(9000));
    assert!(pairs(&long_cells).unwrap_err().starts_with("line 27002:"));
    assert!(pairs("cold warm head\nhead tail").unwrap_err().starts_with("line 1:"));
    assert!(pairs("cold warm\n\nhead").unwrap_err().starts_with("line 3:"));
}

#[test]
fn cases_are_found_among_prose_and_broken_ones_are_named() {
    let cases = |text: &str| {
        let case = |case: Result<wordladder_core::front_end::Case, Error>| match case {
            Ok(case) => format!("{}>{} {}", case.from, case.to, shown(&case.list)),
            Err(error) => error.to_string(),
        };
        Cases::read(Source::new(text.as_bytes())).unwrap().map(case).collect::<Vec<_>>().join("; ")
    };
    let forms = [
        "Input\nbeginWord =\n\"hit\"\nendWord =\n\"cog\"\nwordList =\n[\"hot\",\"cog\"]\nOutput\n[]\nExpected\n[]",
        "sk == endWord\n**Input:** beginWord = \"hit\", endWord = \"cog\", wordList = \\[\"hot\",\"cog\"\\]\nbeginWord != endWord",
        "{\"beginWord\": \"hit\", \"endWord\": \"cog\", \"wordList\": [\"hot\", \"cog\"]}",
        "wordList = [hot, cog]; begin_word = hit; end_word = cog",
        "My cases\nhit\ncog\n[hot,\n cog]\n5\n",
    ];
    for text in forms {
        assert_eq!(cases(text), "hit>cog cog hot", "{text:?}");
    }
    let broken = [
        (
            "\nbeginWord = \"a\", wordList = []\nbeginWord = \"b\"",
            "line 2: the case that starts here has no endWord",
        ),
        (
            "\"a\"\n\"c\"\n[\"b\",\n\"c\"",
            "line 3: the list that starts here has no closing bracket",
        ),
        ("\"a\"\n[\"b\"]", "line 1: a raw case is three lines"),
        ("\"a\"\n\"c\"\n[\"b-c\"]", "line 3: in the list, “b-c” is not a word"),
        ("nothing here", "found no case"),
    ];
    for (text, start) in broken {
        assert!(cases(text).starts_with(start), "{text:?} gave {}", cases(text));
    }
}

/// Delivers a few bytes at a time, as a slow pipe does.
pub struct Trickle<'a>(pub &'a [u8], pub usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1 as u64).read(buffer)
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_vector_scan_keeps_what_the_plain_rule_keeps(
        lines in prop::collection::vec(prop_oneof![
            6 => "[a-cA-Cz]{0,9}",
            1 => "[ab019]{1,6}",
            1 => "[aéżЫ×]{8,18}",
            1 => "[Ā-ʯ]{1,9}",
            1 => "[éЫ]{13,17}",
            1 => "[ab']{1,6}",
            3 => "[abÉéżЫΣ']{1,6}",
            2 => "[ \t]?[ab\u{301}字İ\u{a0}'@\\[-]{1,6} ?",
            1 => "[ab]{60,70}",
        ], 1..150),
        ending in prop::sample::select(&["\n", "\r\n", "\r"]),
        length in prop_oneof![4 => 1usize..10, 1 => 10usize..19, 1 => 60usize..70],
        skips_capitalized: bool,
        is_nearly_plain: bool,
        piece in 1usize..200,
    ) {
        let is_short_ascii = |line: &str| line.len() < 10 && line.bytes().all(|b| b.is_ascii_alphabetic() || b == b'\'');
        let lines = lines.iter().enumerate().filter(|(at, line)| !is_nearly_plain || at % 20 == 0 || is_short_ascii(line));
        let lines: Vec<&str> = lines.map(|(_, line)| line.as_str()).collect();
        let is_name = |line: &str| line.starts_with(char::is_uppercase) && line.contains(char::is_lowercase);
        let kept = lines.iter().map(|line| line.trim()).filter(|line| !(skips_capitalized && is_name(line)));
        let mut expected: Vec<Word> = kept.filter_map(|line| line.parse().ok()).collect();
        expected.retain(|word| word.length() == length);
        expected.sort();
        expected.dedup();

        let mut options = ListOptions::default();
        (options.lengths, options.format, options.skip_capitalized) = (length..=length, Some(ListFormat::Lines), skips_capitalized);
        let text = format!("{}{ending}{}", "x".repeat(80), lines.join(ending));
        let (list, _) = WordList::read(Source::new(Trickle(text.as_bytes(), piece)), &options).unwrap();
        prop_assert_eq!(list.words(ALL_LENGTHS).map(|(word, _)| word).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn the_scan_goes_on_when_the_alphabet_outgrows_a_byte() {
    let letters: Vec<char> = ('ɐ'..='ʯ').chain('а'..='я').chain('α'..='ρ').collect();
    let words: Vec<String> = letters.iter().map(|c| format!("{c}a{c}")).collect();
    let text = words.iter().chain(&words).fold(String::new(), |text, word| text + word + "\n");
    let mut options = ListOptions::default();
    options.lengths = 3..=3;
    let (list, _) = WordList::read(Source::new(text.as_bytes()), &options).unwrap();
    assert!(list.len() == words.len() && words.iter().all(|text| list.contains(&word(text))));
}

#[test]
fn lines_are_whole_across_chunks_and_early_settling() {
    let words = crate::reference::scattered("abé", 9, 50);
    let text = (words.join("\n") + "\nzz\n").repeat(130);
    let mut options = ListOptions::default();
    options.lengths = 9..=9;
    assert_eq!(
        WordList::read(Source::new(text.as_bytes()), &options).unwrap().0.len(),
        words.len()
    );
}
