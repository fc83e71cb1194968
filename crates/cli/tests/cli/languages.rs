//! The built-in languages, dictionaries and meanings.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::Folder;

fn words(folder: &Folder, flags: &str) -> HashSet<String> {
    folder.run(&format!("words {flags}")).out.lines().map(str::to_owned).collect()
}

fn ladder(row: &Value) -> Vec<&str> {
    row["ladder"].as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect()
}

#[test]
fn each_language_has_a_year_of_clean_everyday_puzzles_with_a_true_par() {
    let folder = Folder::new();
    for (language, length) in ["fr", "de", "es"].into_iter().flat_map(|it| [(it, 4), (it, 5)]) {
        let flags = format!("--language {language} --length {length}");
        let puzzles = folder.run(&format!("generate {flags} --number 365 --seed 1 --format json"));
        let (rows, common) = (puzzles.rows(), words(&folder, &format!("{flags} --common --clean")));
        assert_eq!(rows.len(), 365, "{}", puzzles.err);

        // The list as a plain file, which knows nothing of the language.
        folder.write("all.txt", folder.run(&format!("words {flags}")).out);
        let pars = folder.feed("batch --words all.txt --steps-only --format json", &puzzles.out);
        assert_eq!(pars.rows().len(), 365);
        for (row, par) in rows.iter().zip(pars.rows()) {
            assert_eq!((&row["steps"], &row["language"]), (&par["steps"], &json!(language)));
            assert!(ladder(row).iter().all(|&word| common.contains(word)), "{row}");
        }
    }
}

#[test]
fn each_language_marks_its_own_coarse_words() {
    let folder = Folder::new();
    for (language, coarse) in [("fr", "merde"), ("de", "arsch"), ("es", "putas"), ("en", "shite")] {
        let flags = format!("--language {language} --length 5");
        assert!(words(&folder, &flags).contains(coarse));
        assert!(!words(&folder, &format!("{flags} --clean")).contains(coarse));
    }
}

#[test]
fn english_data_is_refused_plainly_in_other_languages() {
    for flag in ["--clue-style witty", "--dictionary huge"] {
        Folder::new().run(&format!("generate --language fr {flag}")).is_refusal(&["English only"]);
    }
    Folder::new().run("solve chat chef --language fr --define").is_refusal(&["English only"]);
}

#[test]
fn accents_can_be_ignored_but_for_letters_of_their_own() {
    let folder = Folder::new();
    folder.write("list.txt", "mère\npère\nniño\nnido\n");
    let list = "--words list.txt --ignore-accents";
    folder.run(&format!("words {list}")).is(0, "mere\nnido\nnino\npere");
    folder.run(&format!("words {list} --language es")).is(0, "mere\nnido\nniño\npere");
    let solved = folder.run(&format!("solve MÈRE pere {list} --format json")).rows();
    assert_eq!(ladder(&solved[0]), ["mere", "pere"]);
}

#[test]
fn each_dictionary_holds_the_one_before_it_and_the_same_common_words() {
    let folder = Folder::new();
    let of = |flags: &str| {
        ["small", "medium", "large", "huge"]
            .map(|size| words(&folder, &format!("--length 4 --dictionary {size}{flags}")))
    };
    let sizes = of("");
    assert!(sizes.is_sorted_by(|a, b| a.len() < b.len() && a.is_subset(b)));
    assert!(of(" --common").is_sorted_by(|a, b| a == b));
    assert_eq!(sizes[2], words(&folder, "--length 4"));
    for word in ["argh", "lipo", "sesh", "ragu"] {
        assert!(sizes[3].contains(word) && !sizes[2].contains(word), "{word}");
    }
    folder.run("words --words six.txt --dictionary small").is_refusal(&["--dictionary"]);
}

#[test]
fn a_meaning_is_a_clue_or_a_gloss_and_is_never_invented() {
    let folder = Folder::new();
    let ran = folder.run("define cat chine chines qqqq --format json");
    let [cat, chine, chines, none] = &ran.rows()[..] else { panic!("{}", ran.out) };
    assert!(cat["definition"].as_str().unwrap().contains("meow"));
    assert!(chine["definition"].as_str().unwrap().contains("backbone"));
    assert_eq!((&chines["base"], &chines["definition"]), (&json!("chine"), &chine["definition"]));
    assert_eq!((ran.code, none), (1, &json!({"word": "qqqq", "definition": null})));

    let solved = folder.run("solve head tail --define --format json").rows();
    let defined: Vec<_> = solved[0]["definitions"].as_object().unwrap().keys().collect();
    assert_eq!(defined, ["taal"]);
}
