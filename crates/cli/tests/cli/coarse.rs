//! No coarse word by surprise.

use serde_json::{Value, json};

use crate::Folder;

#[test]
fn the_classic_puzzles_have_clean_answers() {
    let folder = Folder::new();
    for (ends, steps) in [("black white", 7), ("head tail", 4), ("swan lake", 6)] {
        let row = folder.run(&format!("solve {ends} --format json")).rows().remove(0);
        assert_eq!((&row["steps"], row.get("coarse")), (&json!(steps), None));
        assert_eq!(folder.feed("batch --format json", ends).rows(), [row]);
    }
    let all = folder.run("solve head tail --all").out;
    assert!(all.contains("heal → h••• → hail") && !all.contains("heil"), "{all}");
}

#[test]
fn a_needed_coarse_word_is_marked_masked_and_gone_round() {
    let folder = Folder::new();
    let row =
        r#"{"from":"ship","to":"spit","steps":2,"ladder":["ship","shit","spit"],"coarse":true}"#;
    folder.run("solve ship spit --format json").is(0, row);
    folder.feed("batch --format json", "ship spit").is(0, row);
    assert!(folder.feed("batch --format csv", "ship spit").err.contains("--clean"));

    let (masked, clean) = ("ship → s••• → spit\n", "ship → slip → slit → spit\n3 steps, 4 words");
    for flags in ["", " --all", " --count", " --method scan"] {
        let out = folder.run(&format!("solve ship spit{flags}")).out;
        assert!(out.starts_with(masked) && out.contains("\nWith no coarse word"), "{out}");
    }
    assert!(folder.run("solve ship spit").out.trim_end().ends_with(clean));
    folder.run("solve ship spit --clean").is(0, clean);
    folder.feed("batch --clean", "ship spit").is(0, "ship\tspit\t3\tship slip slit spit");
    for flags in ["--format svg", "--format dot", "--trace", "--steps 2", "--define"] {
        let out = folder.run(&format!("solve ship spit {flags}")).out;
        assert!(out.contains("s•••") && !out.contains("shit"), "{out}");
    }
}

#[test]
fn words_that_the_user_names_are_exempt() {
    let folder = Folder::new();
    folder.run("solve ship spit --via shit --clean").is(0, "ship → shit → spit\n2 steps, 3 words");
    folder.run("solve ship shit --clean").is(0, "ship → shit\n1 step, 2 words");
}

#[test]
fn hints_are_clean_and_keep_to_common_words_or_say_that_they_do_not() {
    let folder = Folder::new();
    let hint = |args: &str| {
        folder.run(&format!("solve {args} --hint --hint --format json")).rows().remove(0)
    };
    assert_eq!(hint("ship spit")["next"], "slip");
    let swan = hint("swan lake");
    assert_eq!(
        (&swan["next"], &swan["hinted_steps"], swan.get("rare")),
        (&json!("swat"), &json!(8), None)
    );

    folder.write("rare.txt", "swan\nsean\nlean");
    assert_eq!(hint("swan lean --words rare.txt --common-words builtin")["rare"], true);
    folder.write("coarse.txt", "ship\nshit\nspit");
    assert_eq!(hint("ship spit --words coarse.txt")["next"], Value::Null);
}

#[test]
fn suggestions_are_clean() {
    let out = Folder::new().run("solve cold shiy").out;
    assert!(out.contains("Did you mean ship") && !out.contains("shit"), "{out}");
}

#[test]
fn words_are_flagged_and_clean_leaves_them_out() {
    let folder = Folder::new();
    folder.write("list.txt", "ship\nshit\nshop");
    let run = |args: &str| folder.run(&format!("{args} --words list.txt"));
    let flags: Vec<_> =
        run("words --format json").rows().iter().map(|row| row["coarse"].clone()).collect();
    assert_eq!(flags, [Value::Null, json!(true), Value::Null]);
    run("words --clean").is(0, "ship\nshop");
    run("export --clean").is(0, "source,target\nship,shop");
}

#[test]
fn answers_and_hints_go_round_unfit_words() {
    let folder = Folder::new();
    let out = folder.run("solve thaw sell").out;
    assert!(out.contains("→ sell") && !out.contains("hell"), "{out}");
    for (ends, unfit) in [("ants onus", "anus"), ("tipsy gypsy", "gipsy")] {
        let ran = folder.run(&format!("solve {ends} --hint --hint"));
        assert!(ran.code == 0 && !ran.out.contains(unfit), "{}", ran.out);
    }
}

#[test]
fn text_from_reach_and_batch_is_masked() {
    let folder = Folder::new();
    folder.write("list.txt", "ship\nshit\nspit");
    folder.run("reach ship --words list.txt").is(0, "s•••\t1\nspit\t2");
    let rows = folder.run("reach ship --words list.txt --format json").rows();
    assert_eq!(rows[0], json!({"word": "shit", "steps": 1, "coarse": true}));
    folder.feed("batch --words list.txt", "ship spit").is(0, "ship\tspit\t2\tship s••• spit");
}

#[test]
fn a_list_has_the_english_coarse_words_unless_it_names_another_language() {
    let folder = Folder::new();
    folder.write("list.txt", "dich\ndick\ndock\nдуша");
    folder.run("words --clean --words list.txt").is(0, "dich\ndock\nдуша");
    folder.run("words --clean --words list.txt --language de").is(0, "dich\ndick\ndock\nдуша");
}

#[test]
fn slurs_that_no_dictionary_has_are_coarse_in_a_list_of_ones_own() {
    let folder = Folder::new();
    folder.write("list.txt", "kite\nkike\nPaki\nwop\nJew");
    folder.run("words --clean --words list.txt").is(0, "jew\nkite");
}
