//! Files of pairs, puzzles and clues, as people and spreadsheets save them.

use proptest::prelude::*;
use wordladder_core::{
    Clues, Puzzle, PuzzleKind, PuzzleMaker, PuzzleRequest, Rules, Solver, Source, Work,
    front_end::PairReader,
};

use crate::{lists::Trickle, read, seeded, texts, word};

fn rows(text: &str) -> Result<(Vec<Puzzle>, Vec<String>), String> {
    let (rows, notes) =
        Puzzle::read_all(Source::new(text.as_bytes())).map_err(|error| error.to_string())?;
    Ok((rows, notes.iter().map(ToString::to_string).collect()))
}

/// Each row's line and ends, as a stream gives them so many bytes at a time.
fn streamed(text: &str, piece: usize) -> Vec<String> {
    let mut reader = PairReader::new(Source::new(Trickle(text.as_bytes(), piece))).unwrap();
    let mut found = Vec::new();
    while let Some(rows) = reader.read().unwrap() {
        let Ok(()) = rows.try_for_each(|row| {
            found.push(format!("{}:{}", row.line, row.ends.unwrap_or(["?"; 2]).join(">")));
            Ok::<_, std::convert::Infallible>(())
        });
    }
    found
}

#[test]
fn pairs_come_in_json_under_other_names_and_in_joined_files() {
    let forms = [
        r#"[{"from":"cold","to":"warm"},{"from":"head","to":"tail"}]"#,
        "[\n {\n  \"startWord\": \"cold\",\n  \"endWord\": \"warm\"\n },\n [\"head\", \"tail\"]\n]",
        "[\"cold\",\"warm\"]\n[\"head\",\"tail\"]",
        r#"{"name":"mine","puzzles":[["cold","warm"],["head","tail"]]}"#,
        "{\n\"from\": \"cold\",\n\"to\": \"warm\"\n}\n{\n\"from\": \"head\",\n\"to\": \"tail\"\n}",
        "{\"start_word\":\"cold\",\"target_word\":\"warm\"}\n\u{feff}{\"From\":\"head\",\"To\":\"tail\"}",
        "[[\"cold\",\"warm\"]]\n\u{feff}[[\"head\",\"tail\"]]",
        "```json\n[[\"cold\",\"warm\"],\n[\"head\",\"tail\"]]\n```\n",
        "```\nDetails,,Values,\nfrom,to,steps,count\ncold,warm,4,1\nhead,tail,5,1\n```",
        "Start Word,End Word\ncold,warm\nhead,tail",
        "from,to\ncold,warm\n\u{feff}from,to\nhead,tail",
        "from,to,steps\ncold,warm,4\n\u{feff}\"kind\";\"to\";\"from\";\"steps\"\nchain;tail;head;5",
        "cold,warm\nfrom,to,steps\nhead,tail,5",
        "from,to,notes\ncold\twarm\tnice, easy\nhead tail",
        "from to steps\ncold,warm,4\nhead,tail,5",
        "from, to, notes\ncold, warm, \"a,\nb\"\nhead, tail, 5\" nail",
    ];
    for text in forms {
        let ends =
            rows(text).map(|(rows, _)| rows.iter().flat_map(|row| texts(&row.ends())).collect());
        assert_eq!(ends, Ok(["cold", "warm", "head", "tail"].map(String::from).to_vec()), "{text}");
        assert_eq!(streamed(text, 1000).len(), 2, "{text}");
    }
    let broken = [
        (
            "[\n{\"from\":\"a\",\"to\":\"b\"},\n{\"from\":\"a\"}\n]",
            "line 3: “{\"from\":\"a\"}” is not",
        ),
        ("# mine\n[\n[\"a\",\"b\"]\n[\"c\",\"d\"]]", "line 4: this is not valid JSON"),
        ("[\n[\"a\",\"b\"],\n\n", "line 2: this is not valid JSON: it ends before"),
    ];
    for (text, start) in broken {
        assert!(rows(text).unwrap_err().starts_with(start), "{text} gave {:?}", rows(text));
    }
    let one_long_line = format!("[{}[\"a\",\"b\"]]", "[\"cold\",\"warm\"],".repeat(20_000));
    assert_eq!(streamed(&one_long_line, 5000).len(), 20_001);
}

#[test]
fn a_spreadsheets_row_and_a_json_row_say_the_same() {
    let json = r#"{"kind":"chain","from":"cat","to":"coat","steps":2,"ladder":["cat","cot","coat"],
        "par_over":"common","moves":"change,resize","dictionary":"huge","ignore_accents":true,
        "age":7,"caption":"-A \"CAT\";\nin a COAT","clues":["“Meow”",null,"=warm"]}"#;
    let saved = "Kind;From;To;Ladder;Par over;Moves;Dictionary;Ignore accents;Age;Caption;\
        Clue 1;Clue 2;Clue 3;Clue 4\r\n;;;\r\nChain;Cat;COAT;Cat → cot, COAT;common;change, resize;\
        huge;WAHR;7,0;\"'-A \"\"CAT\"\";\r\nin a COAT\"; “Meow” ;;'=warm;\r\n";
    let mut expected: Puzzle = serde_json::from_str(json).unwrap();
    assert_eq!(texts(&expected.ladder), ["cat", "cot", "coat"]);
    assert!(expected.kind == PuzzleKind::Chain && expected.par_over_common);
    let rules = &expected.rules;
    assert_eq!(
        format!("{} {} {} {:?}", rules.moves, rules.dictionary, rules.ignore_accents, rules.age),
        "change,resize huge true Some(Age(7))"
    );
    assert_eq!(expected.caption.as_deref(), Some("-A \"CAT\";\nin a COAT"));
    assert_eq!(expected.clues, [Some("“Meow”".into()), None, Some("=warm".into())]);
    expected.line = Some(3);
    for text in [saved, &format!("[\n\n{json}]")] {
        assert_eq!(rows(text), Ok((vec![expected.clone()], Vec::new())));
    }
}

#[test]
fn a_field_that_makes_no_sense_is_named_once() {
    let text = "from,to,moves\ncold,warm,4\nhead,tail,5\n";
    let (pairs, notes) = rows(text).unwrap();
    assert!(pairs.len() == 2 && notes.len() == 1);
    assert!(
        notes[0].starts_with("line 2: a cell was ignored, since in “moves”, “4” is not a move")
    );
    assert_eq!(pairs[1].extra, [("moves".into(), "5".into())]);
    assert!(serde_json::from_str::<Puzzle>(r#"{"from":"a","to":"b","age":8}"#).is_err());
}

fn completed(pairs: &str, request: &PuzzleRequest) -> Result<Vec<wordladder_core::Puzzle>, String> {
    let list = read("cat\ncot\nword\nward");
    let maker = PuzzleMaker::new(&Solver::new(&list, &Rules::default()));
    let made = maker.complete(&rows(pairs)?.0, request, Work::default());
    made.map(Vec::from_iter).map_err(|error| error.to_string())
}

#[test]
fn dates_are_read_where_only_one_reading_fits() {
    let dates = |first: &str, second: &str| {
        let pairs = format!("from;to;date\ncat;cot;{first}\ncot;cat;{second}");
        let puzzles = completed(&pairs, &PuzzleRequest::default())?;
        Ok::<Vec<_>, String>(puzzles.into_iter().flat_map(|puzzle| puzzle.date).collect())
    };
    let forms = [
        ["1/12/27", "1/13/27"],
        ["12/01/27", "13/01/27"],
        ["12.01.27", "13.01.27"],
        ["12-Jan-27", "13-Jan-27"],
        ["January 12, 2027", "January 13, 2027"],
        ["2027-01-12 00:00:00", "2027-01-13T00:00:00"],
    ];
    for [first, second] in forms {
        assert_eq!(dates(first, second).unwrap(), ["2027-01-12", "2027-01-13"], "{first}");
    }
    for [first, second] in [["1/2/27", "1/3/27"], ["27-01-12", "27-01-13"]] {
        assert!(dates(first, second).unwrap_err().contains("could have its"), "{first}");
    }
}

/// The clues of `cat` and `cot`, and then the notes; or the error.
fn clues(text: &str) -> String {
    let (clues, notes) = match Clues::read(Source::new(text.as_bytes())) {
        Ok(read) => read,
        Err(error) => return format!("error: {error}"),
    };
    let mut request = PuzzleRequest::default();
    request.run.clue_file = Some(clues);
    let puzzle = completed("cat cot", &request).unwrap().remove(0);
    assert_eq!(puzzle.from(), &word("cat"));
    let clues = puzzle.clues.into_iter().map(Option::unwrap_or_default);
    clues.chain(notes.iter().map(ToString::to_string)).collect::<Vec<_>>().join(" | ")
}

#[test]
fn clue_files_are_read_as_people_save_and_type_them() {
    let forms = [
        "cat,\"It purrs, and naps\"\ncot,A bed",
        "cat,It purrs, and naps\ncot,A bed",
        "cat, \"It purrs, and naps\"\ncot, A bed",
        "\u{feff}CAT;It purrs, and naps;;\r\n;;;\r\nCot;A bed;;\r\n",
        "cat\tIt purrs, and naps\ncot\tA bed",
        "cat: It purrs, and naps\ncot: A bed",
        "cat - It purrs, and naps\ncot - A bed",
        "cat = It purrs, and naps\n# bedtime\ncot = A bed",
        "word,clue\ncat,It purrs, and naps\nword,clue\ncot,A bed",
        "word,clue\ncat\tIt purrs, and naps\ncot\tA bed",
        "Week 3,,\n\nClue,Level,Answer\n\"It purrs, and naps\",easy,cat\nA bed,hard,cot",
        "1,cat,\"It purrs, and naps\",3\n2,cot,A bed,3",
        "It purrs, and naps;cat\nA bed;cot",
        "| Mot | Indice |\n|---|---|\n| cat | It purrs, and naps |\n| cot | A bed |",
        "word,A unit of language\ncat,\"It purrs, and naps\"\ncot,A bed\ncot,A bed",
    ];
    for text in forms {
        assert_eq!(clues(text), "It purrs, and naps | A bed", "{text:?}");
    }
    let others = [
        ("cat,\"It\r\npurrs\"\ncot,'-bed", "It\npurrs | -bed"),
        ("cat\t\"Meow\" says it\ncot\t“Zzz”", "\"Meow\" says it | “Zzz”"),
        ("cat,Pet\ncat,Lion\ncot,Bed", "Pet | Bed"),
        (
            "word,French\ncat,chat\ncot,lit",
            "chat | lit | line 1: “word,French” was taken as a header",
        ),
        ("cat,\"It purrs\ncot,A bed", "error: line 1: a quote opens a cell"),
        ("cat,\"It purrs\ncot,\"A bed\"", "error: line 1: a quote opens a cell"),
        ("cat,noun,It purrs\ncot,noun,A bed", "error: several columns could hold the clues"),
        ("cat,Pet\ncot (n) A bed\ndot (n) A mark", "error: line 2: most rows have no word"),
        ("cat\ncot", "error: the file has no clues"),
    ];
    for (text, start) in others {
        assert!(clues(text).starts_with(start), "{text:?} gave {}", clues(text));
    }
}

#[test]
fn a_word_keeps_every_usable_clue_in_order() {
    let forms = [
        "cat,Pet\ncat,Cats do this\ncat,With 3 Across; a pet\ncot,Bed\ncat,Lion\ncat,Pet",
        "1. cat - Pet\n2. cot - Bed\n3. cat - Lion",
        r#"[["cat","See 17","Pet"],["cot","Bed"],["cat","Lion"]]"#,
        r#"{"clues":[{"answer":"cat","clues":["Pet"]},{"cot":"Bed"},{"Word":"cat","Hint":"Lion"}]}"#,
        "{\"word\":\"cat\",\"clue\":\"Pet\"}\n{\"word\":\"cot\",\"clue\":\"Bed\"}\n[\"cat\",\"Lion\"]",
        "#separator:Semicolon\n#guid column:1\n#html:true\n\"#a\";<i>cat</i>;Pet[sound:a.mp3]\nb;cot;\"&#66;ed\"\nc;cat;Lion",
        "#separator:tab\n#columns:Clue\tLevel\tWord\nPet\t1\tcat\nBed\t1\tcot\nLion\t2\tcat",
        "// mine\n{\"cat\":\"Pet\",\"cot\":\"Bed\",\"Cat\":\"Lion\"}",
        "cat\t<b>Pet</b>\ncot\tBed<br>\ncat\tLion",
    ];
    let all = |text: &str| {
        let (clues, notes) = Clues::read(Source::new(text.as_bytes())).unwrap();
        let clues = clues.as_slice().iter().map(|(word, clue)| format!("{word}: {clue}"));
        clues.chain(notes.iter().map(ToString::to_string)).collect::<Vec<_>>()
    };
    for text in forms {
        assert_eq!(all(text), ["cat: Pet", "cot: Bed", "cat: Lion"], "{text}");
    }
    assert_eq!(all(r#"{"cat":["Pet","Lion"]}"#), ["cat: Pet", "cat: Lion"]);
    assert_eq!(all("cat,A category < 3\nlag,Go 2 down"), ["cat: A category < 3", "lag: Go 2 down"]);
    assert_eq!(
        all("cot,Bed\ncat,The cat's home"),
        ["cot: Bed", "line 2: the clue for “cat” holds that word, so the row was skipped"]
    );
}

#[test]
fn chains_are_read_as_teachers_type_them() {
    let forms = [
        "chip, ship, shop, hop\nsat sit spit",
        "chip ship shop hop\nsat sit spit",
        "Monday\n1. chip > ship > shop > hop\nTuesday\n2. sat → sit → spit",
        "Week 3 chains\n\nMonday: chip-ship-shop-hop\nTuesday: Sat – sit – spit.",
        "• chip -> ship -> shop -> hop\n• sat => sit => spit",
        "ladder\nchip ship shop hop\n\"sat, sit, spit\"",
        "Lesson,Ladder\n1,chip ship shop hop\n2,sat sit spit",
        "{\"ladder\":[\"chip\",\"ship\",\"shop\",\"hop\"]}\n[\"sat\",\"sit\",\"spit\"]",
    ];
    for text in forms {
        let ladders = rows(text).map(|(rows, _)| {
            rows.iter().map(|row| texts(&row.ladder).join(" ")).collect::<Vec<_>>().join("; ")
        });
        assert_eq!(ladders.as_deref(), Ok("chip ship shop hop; sat sit spit"), "{text}");
    }
    assert_eq!(streamed("chip ship shop hop\n1. cold warm", 100), ["1:?>?", "2:cold>warm"]);
    assert_eq!(rows("ladder,madder").unwrap().0[0].from(), &word("ladder"));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_caption_reads_back_however_the_stream_is_cut(
        captions in prop::collection::vec("[a\"#,;\n é]{0,12}", 1..8),
        piece in 1usize..40,
    ) {
        let (mut text, mut expected) = (String::from("from,to,caption\n"), Vec::new());
        for caption in &captions {
            expected.push(format!("{}:cat>cot", text.lines().count() + 1));
            text += &format!("cat,cot,\"{}\"\r\n", caption.replace('"', "\"\""));
        }
        prop_assert_eq!(streamed(&text, piece), expected);
        let read = rows(&text).unwrap().0.into_iter().map(|row| row.caption.unwrap_or_default());
        prop_assert!(read.eq(captions.iter().map(|caption| caption.trim())));
    }
}
