//! Files of puzzles and of clues, read back by the real binary.

use crate::Folder;

#[test]
fn puzzles_read_back_whole_from_every_format() {
    let folder = Folder::new();
    let requests = [
        "--moves change,resize --number 6",
        "--common --steps 6-7 --number 6",
        "--linked --clues --dictionary huge --number 4 --start-date 2027-01-30",
        "--language fr --ignore-accents --number 3",
        "--age 9 --length 3 --steps 3 --number 3",
    ];
    for request in requests {
        let made = |format| folder.run(&format!("generate {request} --seed 1 --format {format}"));
        let json = made("json");
        assert!(json.rows().len() >= 3, "{request}: {}", json.err);
        for format in ["json", "json-array", "csv", "csv --bom"] {
            let again = folder.feed("generate --pairs - --format json", made(format).out);
            again.is(0, json.out.trim_end());
        }
    }
}

#[test]
fn a_flag_that_conflicts_with_the_file_is_refused() {
    let folder = Folder::new();
    folder.run("generate --moves change,resize --seed 1 --output mixed.csv").is(0, "");
    folder.run("generate --pairs mixed.csv --moves change").is_refusal(&["mixed.csv", "--moves"]);
    assert_eq!(folder.run("generate --exclude mixed.csv --moves change --seed 1").code, 0);
}

#[test]
fn own_clues_come_before_the_built_in_ones_and_stay_text() {
    let folder = Folder::new();
    folder.write(
        "clues.csv",
        "Word;Clue\r\nCAT;\"=purr; \"\"meow\"\"\"\r\ncot;\r\nice cream;Cold\r\n",
    );
    let ran = folder.feed("generate --pairs - --clue-file clues.csv --format csv", "cat cot");
    assert!(ran.out.contains(r#","'=purr; ""meow""","#), "{}", ran.out);
    assert!(ran.err.contains("clues.csv: line 3: “cot” has no clue"), "{}", ran.err);
    assert!(ran.err.contains("clues.csv: line 4: “ice cream” is not one word"), "{}", ran.err);
    let again = folder.feed("generate --pairs - --format json", ran.out);
    assert_eq!(again.rows()[0]["clues"][0], "=purr; \"meow\"");
    folder.run("generate --clue-file six.txt").is_refusal(&["six.txt", "no clues"]);
}
