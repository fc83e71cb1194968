use serde_json::json;

use crate::{Folder, finish};

#[test]
fn json_rows_are_as_the_contract_has_them() {
    let folder = Folder::new();
    let rows = [
        ("hit cog", 0, r#""steps":4,"ladder":["hit","hot","dot","dog","cog"]"#),
        ("hot hot", 0, r#""steps":0,"ladder":["hot"]"#),
        ("hit cat", 1, r#""steps":null,"ladder":null,"reason":"target-not-in-list""#),
        ("hit cogs", 1, r#""steps":null,"ladder":null,"reason":"different-lengths""#),
        ("hit cog --avoid cog", 1, r#""steps":null,"ladder":null,"reason":"target-avoided""#),
        (
            "hit cog --avoid dot,lot --count",
            1,
            r#""steps":null,"ladder":null,"reason":"not-connected","count":"0""#,
        ),
        ("hit cog --via hip", 1, r#""steps":null,"ladder":null,"reason":"no-way-via""#),
        ("hit cog --steps 9", 1, r#""steps":null,"ladder":null,"reason":"no-such-length""#),
        (
            "hit cog --count --avoid dog",
            0,
            r#""steps":4,"ladder":["hit","hot","lot","log","cog"],"count":"1""#,
        ),
        ("hit cog --add hog", 0, r#""steps":3,"ladder":["hit","hot","hog","cog"]"#),
        ("hit cog --via log --steps 4", 0, r#""steps":4,"ladder":["hit","hot","lot","log","cog"]"#),
        (
            "hit cog --avoid dog --method scan",
            0,
            r#""steps":4,"ladder":["hit","hot","lot","log","cog"]"#,
        ),
        ("hit cog --all --limit 1", 0, r#""steps":4,"ladder":["hit","hot","dot","dog","cog"]"#),
        ("hit cog --hint", 0, r#""steps":4,"position":2"#),
        ("hit cog --hint --hint", 0, r#""steps":4,"position":2,"next":"hot""#),
        ("clog cog --moves resize", 0, r#""steps":1,"ladder":["clog","cog"]"#),
        ("god cog --moves anagram,change", 0, r#""steps":2,"ladder":["god","dog","cog"]"#),
    ];
    for (args, code, fields) in rows {
        let ends: Vec<&str> = args.split(' ').collect();
        let row = format!(r#"{{"from":"{}","to":"{}",{fields}}}"#, ends[0], ends[1]);
        folder.run(&format!("solve {args} --words six.txt --format json")).is(code, &row);
    }
    assert_eq!(folder.run("solve HIT Cog --all --words six.txt --format json").rows().len(), 2);
}

#[test]
fn text_marks_uncommon_words_and_offers_an_everyday_ladder() {
    let folder = Folder::new();
    folder.write("common.txt", "hot dot dog cog");
    let expected = "hit → hot → hog* → cog\n3 steps, 4 words  (* uncommon)\n\
                    For an answer without a starred word, use --avoid hog, or use --common.\n\n\
                    With common words only:\nhit → hot → dot → dog → cog\n4 steps, 5 words";
    folder.run("solve hit cog --words six.txt --add hog --common-words common.txt").is(0, expected);
    folder
        .run("solve hit cog --words six.txt --hint")
        .is(0, "4 steps, 5 words\nChange letter 2 of “hit”.");
}

#[test]
fn the_built_in_list_needs_no_flag() {
    let folder = Folder::new();
    assert!(folder.run("solve cold warm").out.ends_with("→ warm\n4 steps, 5 words\n"));
    let ran = folder.run("solve cold wram");
    assert!(
        ran.code == 1 && ran.out.contains("Did you mean warm") && ran.out.contains("--add wram")
    );
    assert!(folder.run("--version").out.contains("word data scowl-"));
}

#[test]
fn colour_is_only_where_it_is_wanted() {
    let folder = Folder::new();
    let solve = || folder.command("solve hit hot --words six.txt");
    assert!(finish(solve().env("CLICOLOR_FORCE", "1"), b"").out.contains("\x1b[32mo\x1b[0m"));
    finish(solve().env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1"), b"")
        .is(0, "hit → hot\n1 step, 2 words");
}

#[test]
fn bad_usage_is_refused_by_name() {
    let folder = Folder::new();
    let refusals: [(&str, &[&str]); 11] = [
        ("cold warm", &["wordladder solve cold warm"]),
        ("solve cat's cog", &["not a word"]),
        ("solve hit cog --via dot --trace", &["--via", "--trace"]),
        ("solve hit cog --all --hint", &["--all", "--hint"]),
        ("solve hit cog --limit 3", &["--all"]),
        ("solve hit cog --method scan --count", &["--count", "--method scan"]),
        ("solve hit cog --method scan --moves resize", &["--moves", "scan"]),
        ("solve hit cog --steps 5 --format svg", &["--steps", "svg"]),
        ("solve hit cog --moves jump", &["jump", "anagram"]),
        ("solve hit cog --words six.txt --top 3", &["--top", "--common-words"]),
        ("solve hit cog --words missing.txt", &["missing.txt"]),
    ];
    refusals.into_iter().for_each(|(args, naming)| folder.run(args).is_refusal(naming));
    folder.run(&format!("solve a {}", "a".repeat(256))).is_refusal(&["255"]);
}

#[test]
fn a_closed_pipe_is_met_in_silence() {
    let folder = Folder::new();
    for args in [
        "words",
        "words --format json",
        "export --length 4",
        "generate --number 5000 --seed 1",
        "completions zsh",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = finish(folder.command(args).stdout(writer), b"");
        assert_eq!((ran.code, ran.err.as_str()), (0, ""), "{args}");
    }
}

#[test]
fn pictures_have_every_word_of_the_shortest_ladders() {
    for format in ["svg", "dot"] {
        let ran = Folder::new()
            .run(&format!("solve hit cog --words six.txt --add hip --format {format}"));
        assert!(
            ran.code == 0
                && ran.out.contains("lot")
                && ran.out.contains("dog")
                && !ran.out.contains("hip")
        );
    }
}

#[test]
fn check_points_at_the_first_fault() {
    let folder = Folder::new();
    let check = |args| folder.run(&format!("check {args} --words six.txt --format json"));
    check("hit,hot->dot→lot,log,cog").is(0, r#"{"valid":true,"steps":5,"par":4}"#);
    check("hit hot dog cog").is(1, r#"{"valid":false,"fault":"not-a-move","at":2,"word":"dog"}"#);
    let faults = [
        ("hot dot --from hit", "wrong-start", 0),
        ("hit hat hot", "not-in-list", 1),
        ("hit hot dot --avoid hot", "excluded", 1),
        ("hot dot hot", "repeated-word", 2),
        ("hot dot --to cog", "wrong-end", 1),
    ];
    for (args, fault, at) in faults {
        let row = &check(args).rows()[0];
        assert_eq!((&row["fault"], &row["at"]), (&json!(fault), &json!(at)));
    }
    let expected = "Invalid at word 2: “dog” differs from “hot” in 2 letters; a step may only change one letter.";
    folder.run("check hot dog --words six.txt").is(1, expected);
}

#[test]
fn reach_goes_nearest_first() {
    Folder::new().run("reach hit --max-steps 2 --words six.txt").is(0, "hot\t1\ndot\t2\nlot\t2");
    Folder::new()
        .run("reach hit --max-steps 1 --words six.txt --format json")
        .is(0, r#"{"word":"hot","steps":1}"#);
}

#[test]
fn completions_know_the_methods() {
    assert!(Folder::new().run("completions bash").out.contains("bidirectional"));
}
