use serde_json::{Value, json};

use crate::Folder;

#[test]
fn a_row_has_no_par_and_prints_as_it_is() {
    let folder = Folder::new();
    let args = "chain --steps 9 --pattern cvc --age 7 --number 5 --seed 1";
    let ran = folder.run(&format!("{args} --format json"));
    assert_eq!((ran.rows().len(), ran.err.as_str()), (5, ""));
    for row in ran.rows() {
        let ladder = &row["ladder"];
        let (from, to) = (&ladder[0], &ladder[9]);
        let expected = json!({"kind": "chain", "from": from, "to": to, "steps": 9, "ladder": ladder, "age": 7});
        assert_eq!(row, expected);
    }
    folder.run(&format!("{args} --clues --output chains.csv")).is(0, "");
    folder.run("print chains.csv --output chains.pdf").is(0, "");
    assert!(folder.read("chains.pdf").starts_with(b"%PDF"));
}

#[test]
fn a_new_seed_is_reported_and_gives_the_same_again() {
    let folder = Folder::new();
    let first = folder.run("chain --number 2");
    let seed = first.err.trim().rsplit(' ').next().unwrap();
    folder.run(&format!("chain --number 2 --seed {seed}")).is(0, first.out.trim_end());
}

#[test]
fn a_teachers_words_and_clues_are_used() {
    let folder = Folder::new();
    folder.write("week.txt", "Hot\nDOG\nzzz\n");
    folder.write("clues.csv", "word,clue\nhot,Not cold\ndot,A small spot\n");
    let ran = folder.run(
        "chain --words six.txt --through week.txt --clue-file clues.csv --from hot --steps 2 --format json",
    );
    assert_eq!(ran.rows()[0]["ladder"], json!(["hot", "dot", "dog"]));
    assert_eq!(ran.rows()[0]["clues"], json!(["Not cold", "A small spot", Value::Null]));
    assert!(
        ran.err.contains("left out (zzz)") && ran.err.contains("no clue for dog"),
        "{}",
        ran.err
    );
}

#[test]
fn a_request_that_cannot_be_met_says_what_to_loosen() {
    let refusals: [(&str, &[&str]); 8] = [
        ("--letters satp", &["no chain of 9 steps", "--letters", "--steps"]),
        ("--pattern ccvc --age 7 --steps 60", &["--pattern with more shapes", "raise --age"]),
        ("--pattern vcv", &["“vcv”", "cvc"]),
        ("--letters a-m", &["not a set of letters"]),
        ("--from cold --to warm --steps 3", &["at least 4 steps", "raise --steps"]),
        ("--from cat --to mouse", &["--moves change,resize"]),
        ("--words six.txt --steps 5 --number 50", &["found only", "--number"]),
        ("--steps 101", &["1 to 100 steps"]),
    ];
    for (args, naming) in refusals {
        Folder::new().run(&format!("chain {args}")).is_refusal(naming);
    }
}

#[test]
fn other_languages_have_chains_but_no_english_data() {
    let folder = Folder::new();
    for language in ["fr", "de", "es"] {
        for command in ["chain", "generate"] {
            let run = |args| folder.run(&format!("{command} --language {language} {args}"));
            assert_eq!(run("--format json").rows()[0]["language"], language);
            for flag in ["--linked", "--clues", "--age 7"] {
                run(flag).is_refusal(&["for English only", flag.split(' ').next().unwrap()]);
            }
        }
        let ran = folder.run(&format!("chain --language {language} --pattern cvc"));
        ran.is_refusal(&["for English only", "--pattern"]);
    }
}

#[test]
fn each_listed_theme_gives_a_document_of_puzzles() {
    let folder = Folder::new();
    let themes = folder.run("generate --list-themes").out;
    assert!(themes.lines().count() >= 20);
    for theme in themes.lines() {
        let args = format!("generate --theme {theme} --number 3 --seed 1 --format");
        let whole: Value =
            serde_json::from_str(&folder.run(&format!("{args} json-array")).out).unwrap();
        assert_eq!(whole, Value::Array(folder.run(&format!("{args} json")).rows()));
        assert_eq!(whole.as_array().unwrap().len(), 3);
    }
}
