//! A stored row keeps what its user wrote, and is judged by the words that it was made from.

use crate::Folder;

#[test]
fn own_columns_ladders_and_chains_come_through() {
    let folder = Folder::new();
    let mine = "from,to,steps,ladder,count,difficulty,clue_1,clue_2,clue_3,clue_4,clue_5,Week,Set by\n\
                cold,warm,4,cold cord card ward warm,7,easy,a,b,Ace or king,d,e,3,\"Us, all\"";
    folder.feed("generate --pairs - --format csv", mine).is(0, mine);
    let longer =
        folder.feed("generate --pairs - --format json", "from,to,ladder\nhot,dot,hot lot dot");
    assert!(
        longer.out.contains(r#"["hot","dot"]"#) && longer.err.contains("replaces the written one")
    );

    let chains = folder.run("chain --pattern cvc --clues --number 2 --seed 1 --format csv").out;
    folder.feed("generate --pairs - --format csv", &chains).is(0, chains.trim_end());
}

#[test]
fn a_rule_that_a_pair_cannot_meet_is_an_error() {
    let folder = Folder::new();
    for (flag, pair, naming) in [
        ("--clean", "ship spit", "s•••"),
        ("--age 7", "ship spit", "drop --age"),
        ("--age 7", "shit ship", "coarse ends"),
        ("--avoid floor", "flour bread", "drop --avoid"),
        ("--unique", "cold warm", "7 shortest ladders"),
        ("--steps 5", "cold warm", "its par is 4"),
        ("--difficulty hard", "cold warm", "it is easy"),
        ("--linked", "cold cord", "no caption"),
    ] {
        folder
            .feed(&format!("generate --pairs - --format csv {flag}"), pair)
            .is_refusal(&["line 1", naming]);
    }
}

#[test]
fn no_puzzle_for_a_child_has_a_coarse_end() {
    let folder = Folder::new();
    folder.run("generate --age 7 --from shit").is_refusal(&["s•••", "coarse"]);
    let ran = folder.feed("generate --age 7 --ends - --seed 1", "shit\nbook\n");
    assert!(ran.code == 0 && !(ran.out + &ran.err).contains("shit") && ran.err.contains("s•••"));
}

#[test]
fn top_and_added_words_are_recorded() {
    let folder = Folder::new();
    for flags in ["--top 4000 --difficulty medium", "--add colm,walm --from colm --steps 2-3"] {
        let made = folder.run(&format!("generate {flags} --number 5 --seed 1 --format csv")).out;
        assert!(made.lines().next().unwrap().ends_with(&flags[2..5]), "{made}");
        let again = folder.feed("generate --pairs - --format csv", &made);
        again.is(0, made.trim_end());
        assert!(!folder.feed("print - --output x.pdf", &made).err.contains("its row says"));
    }
    let stale = "from,to,ladder,count,difficulty\ncold,warm,cold cord card ward warm,3,hard";
    let ran = folder.feed("print - --output x.pdf", stale);
    assert!(
        ran.err.contains("says hard with 3 shortest ladders, and by this list it is easy with 7")
    );
}

#[test]
fn a_row_is_not_judged_by_another_list() {
    let folder = Folder::new();
    folder.run("generate --words six.txt --steps 3 --seed 1 --output mine.csv").is(0, "");
    assert!(String::from_utf8(folder.read("mine.csv")).unwrap().contains(",list_fingerprint\n"));
    folder.write("same.txt", "COG\nlog\nlot\ndog\ndot\nhot\nlonger\n");
    folder.write("other.txt", "cog\nlog\nlot\ndog\ndot\nhot\nhog\n");
    for command in ["print mine.csv --output x.pdf", "generate --pairs mine.csv"] {
        assert_eq!(folder.run(&format!("{command} --words same.txt")).code, 0);
        folder.run(&format!("{command} --words other.txt")).is_refusal(&["line 2", "--words"]);
        folder.run(command).is_refusal(&["line 2", "--words"]);
    }
}

#[test]
fn a_captions_control_characters_reach_no_table_and_no_terminal() {
    let folder = Folder::new();
    let row = r#"{"from":"cold","to":"warm","caption":"a\u0000b\u202ec"}"#;
    let csv = folder.feed("generate --pairs - --format csv", row).out;
    let text = folder.feed("generate --pairs -", csv);
    assert!(text.out.contains("a b\u{fffd}c"), "{}{}", text.out, text.err);
}

#[test]
fn a_file_that_the_user_wrote_in_is_kept_and_our_own_is_not() {
    let folder = Folder::new();
    let files = || std::fs::read_dir(folder.0.path()).unwrap().count();
    let again = |file: &str, seed| {
        folder.run(&format!("generate --linked --clues --seed {seed} --output {file}"))
    };
    for file in ["a.csv", "b.json", "c.json --format json-array", "d.xlsx", "e.txt", "f.csv --bom"]
    {
        assert_eq!([again(file, 1).err, again(file, 2).err], ["", ""], "{file}");
    }
    assert_eq!(files(), 7);
    let ours = String::from_utf8(folder.read("a.csv")).unwrap();
    let (start, _) = ours.rsplit_once(' ').unwrap();
    let edits = [format!("{start} mine\n"), ours.replace('\n', "\r\n"), "Shopping\nmilk\n".into()];
    for (edited, kept) in edits.iter().zip(["a.old.csv", "a.old2.csv", "a.old3.csv"]) {
        folder.write("a.csv", edited);
        assert!(again("a.csv", 3).err.contains(kept), "{edited}");
        assert_eq!(folder.read(kept), edited.as_bytes());
    }
    folder.write("a.csv", "mine");
    folder.run("generate --steps 99 --output a.csv").is_refusal(&["0 puzzles"]);
    assert_eq!(files(), 10);
}

#[test]
fn a_workbook_reads_back_with_its_text_as_text() {
    let folder = Folder::new();
    let row = r#"{"from":"cold","to":"warm","steps":4,"ladder":["cold","cord","card","ward","warm"],"count":"7","difficulty":"easy","date":"2027-01-02","caption":"=1+1","clues":["1/2","007","'-é","TRUE","-5"],"Note":"1e5"}"#;
    folder.feed("generate --pairs - --output week.xlsx", row).is(0, "");
    assert!(folder.read("week.xlsx").starts_with(b"PK"));
    folder.run("generate --pairs week.xlsx --format json").is(0, row);
}

#[test]
fn a_linked_pair_holds_over_the_huge_dictionary_with_any_moves() {
    let ran = Folder::new().run("generate --linked --moves change,anagram --from sail --to boat");
    ran.is_refusal(&["0 puzzles"]);
}

#[test]
fn an_own_list_gives_no_unfit_word() {
    let folder = Folder::new();
    folder.write("mine.txt", "lump\nhump\nhemp\nship\nshit\nspit\n");
    folder.run("generate --words mine.txt --steps 2").is_refusal(&["0 puzzles"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_whose_only_edit_is_a_ladder_is_kept() {
    let folder = Folder::new();
    folder.run("chain --steps 3 --seed 1 --output c.csv").is(0, "");
    let edited = [folder.read("c.csv"), b"chain,cat,dog,3,cat cot dot dog\n".into()].concat();
    folder.write("c.csv", &edited);
    assert!(folder.run("chain --seed 2 --output c.csv").err.contains("c.old.csv"));
    assert_eq!(folder.read("c.old.csv"), edited);
    assert_eq!(folder.run("chain --seed 3 --output c.csv").err, "");
}

#[test]
fn typed_chains_and_negative_numbers_pass_through_pairs() {
    let typed = "cat cot cut hut hat bat\nchip ship shop hop\ncold cord card ward warm\n";
    let rows = Folder::new().feed("generate --pairs - --format json", typed).rows();
    let kinds = rows.iter().map(|row| (row["kind"].as_str(), row["steps"].as_u64().unwrap()));
    assert_eq!(Vec::from_iter(kinds), [(Some("chain"), 5), (Some("chain"), 3), (None, 4)]);

    let table = "from,to,focus,score,sum\ncold,warm,-ing,-5,-5+A1\n";
    let ran = Folder::new().feed("generate --pairs - --format csv", table);
    assert!(ran.out.ends_with(",'-ing,-5,'-5+A1\n"), "{}", ran.out);
}
