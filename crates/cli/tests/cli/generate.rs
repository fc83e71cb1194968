use crate::Folder;

#[test]
fn an_unseeded_run_says_how_to_repeat_it() {
    let folder = Folder::new();
    let first = folder.run("generate");
    let seed = first.err.trim().rsplit(' ').next().unwrap();
    folder.run(&format!("generate --seed {seed}")).is(0, first.out.trim_end());
    folder.run(&format!("generate --seed {seed} --output -")).is(0, first.out.trim_end());
}

#[test]
fn earlier_output_can_be_excluded_and_printed_again() {
    let folder = Folder::new();
    let run = "generate --seed 7 --number 20 --start-date 2027-01-01";
    folder.run(&format!("{run} --output year.json")).is(0, "");
    folder.run(&format!("{run} --output year.csv")).is(0, "");
    let [json, csv] =
        ["year.json", "year.csv"].map(|name| String::from_utf8(folder.read(name)).unwrap());
    assert!(csv.starts_with("from,to,steps,ladder,count,difficulty,date\n"));
    folder.write(
        "saved.csv",
        format!("\u{feff}{}", csv.replace(',', ";").replace('\n', "\r\n").to_uppercase()),
    );

    let first = folder.run(&format!("{run} --format json")).rows();
    for file in ["year.json", "year.csv", "saved.csv"] {
        let next = folder.run(&format!("{run} --format json --exclude {file}")).rows();
        assert!(
            next.len() == 20
                && next.iter().all(|new| first.iter().all(|old| old["ladder"] != new["ladder"]))
        );
        folder.run(&format!("generate --pairs {file} --format json")).is(0, json.trim_end());
    }
}

/// Files of the first release must open in every later one.
#[test]
fn stored_puzzle_files_open() {
    let folder = Folder::new();
    let json = r#"{"from":"hot","to":"cog","steps":3,"ladder":["hot","dot","dog","cog"],"count":"2","difficulty":"easy","date":"2027-01-01"}"#;
    let csv =
        "from,to,steps,ladder,count,difficulty,date\nhot,cog,3,hot dot dog cog,2,easy,2027-01-01";
    for stored in [json, csv] {
        folder
            .feed("generate --words six.txt --pairs - --format json", stored)
            .is(0, &json.replace('}', r#","list_fingerprint":"jsrdrpkb"}"#));
        folder
            .feed("generate --words six.txt --pairs - --format csv", stored)
            .is(0, &(csv.replace('\n', ",list_fingerprint\n") + ",jsrdrpkb"));
    }
}

#[test]
fn par_over_common_words_is_declared() {
    for (format, mark) in [
        ("json", r#""par_over":"common""#),
        ("csv", "par_over"),
        ("text", "over common words only"),
    ] {
        assert!(
            Folder::new().run(&format!("generate --common --format {format}")).out.contains(mark)
        );
    }
}

#[test]
fn a_list_with_no_familiarity_is_told_the_flag() {
    let ran = Folder::new().run("generate --words six.txt --steps 3 --seed 1");
    assert!(ran.code == 0 && ran.err.contains("--common-words") && ran.err.contains("--language"));
}

#[test]
fn a_failed_run_leaves_the_file_as_it_was() {
    let folder = Folder::new();
    folder.run("generate --number 4 --hints --paper letter --output sheet.pdf").is(0, "");
    let sheet = folder.read("sheet.pdf");
    assert!(sheet.starts_with(b"%PDF"));
    folder
        .run("generate --words six.txt --steps 2-3 --number 8 --output sheet.pdf")
        .is_refusal(&["only 7 puzzles", "use --number 7"]);
    folder.run("generate --title 字 --output sheet.pdf").is_refusal(&["字"]);
    assert_eq!(folder.read("sheet.pdf"), sheet);
    assert_eq!(std::fs::read_dir(folder.0.path()).unwrap().count(), 2);
}

#[test]
fn senseless_requests_are_refused_by_name() {
    let folder = Folder::new();
    folder.run("generate --hints").is_refusal(&["--hints", "pdf"]);
    folder.run("generate --output week.ods").is_refusal(&[".ods", ".xlsx"]);
    folder.run("generate --format csv --output week.pdf").is_refusal(&["week.pdf", "--format"]);
    folder
        .run("chain --steps 60 --number 1000 --output x.pdf")
        .is_refusal(&["60 steps", "use --steps "]);
    folder.run("generate --number 0").is_refusal(&["--number", "from 1"]);
    folder.run("generate --top 50").is_refusal(&["0 puzzles", "use --top 100"]);
    folder
        .feed("generate --pairs - --number 2", "cold warm")
        .is_refusal(&["pairs are given", "--number"]);
    folder.run("generate --steps 6-5").is_refusal(&["--steps"]);
    folder.run("generate --start-date 2027-02-30").is_refusal(&["YYYY-MM-DD"]);
    folder.run("generate --from qold").is_refusal(&["qold", "--add"]);
    folder.run("generate --from cold --length 5").is_refusal(&["cold", "--length"]);
    folder.run("generate --exclude six.txt").is_refusal(&["six.txt", "line 1"]);
}

#[test]
fn two_named_ends_with_no_puzzle_get_their_own_cause_and_remedy() {
    let folder = Folder::new();
    let ran = folder.run("generate --from cat --to tiger");
    ran.is_refusal(&["3 letters", "drop --to"]);
    folder.run("generate --from cat --to coats").is_refusal(&["--moves change,resize"]);
    assert!(!ran.err.contains("--common"), "{}", ran.err);
    folder.run("generate --from head --to tail").is_refusal(&["(taal): use --common"]);
}
