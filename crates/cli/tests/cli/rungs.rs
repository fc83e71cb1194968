//! Solving from what the player already knows.

use serde_json::json;

use crate::Folder;

#[test]
fn json_rows_are_as_the_contract_has_them() {
    let folder = Folder::new();
    let by_dot = r#""steps":4,"ladder":["hit","hot","dot","dog","cog"]"#;
    let by_lot = r#""steps":4,"ladder":["hit","hot","lot","log","cog"]"#;
    let rows = [
        ("hit _ _ _ cog", 0, by_dot.into()),
        ("hit _ _ _ cog --count", 0, format!(r#"{by_dot},"count":"2""#)),
        ("hit _ l.. _ cog --count", 0, format!(r#"{by_lot},"count":"1""#)),
        ("hit ? L?? l_g cog", 0, by_lot.into()),
        ("hit hot lot ... cog", 0, by_lot.into()),
        ("hit … log ../.. cog", 0, by_lot.into()),
        ("hit ... c..", 0, by_dot.into()),
        ("--any-order log hit cog lot hot", 0, by_lot.into()),
        ("hit cog --steps 4 --count", 0, format!(r#"{by_dot},"count":"2""#)),
        ("hit cog --via log --count", 0, format!(r#"{by_lot},"count":"1""#)),
        ("hit _ _ cog", 1, r#""steps":null,"ladder":null,"reason":"no-fit""#.into()),
        ("hit hot _ _ cog --hint", 0, r#""steps":4,"position":1,"rung":3,"letter":"d""#.into()),
        (
            "hit hot l.. _ cog --hint --hint",
            0,
            r#""steps":4,"position":2,"next":"lot","rung":3,"letter":"o""#.into(),
        ),
        ("hit hot lot ... cog --hint", 0, r#""steps":4,"position":3"#.into()),
        (
            "hit hot dot lot ... cog --avoid log --hint",
            0,
            r#""steps":null,"position":null,"undo":1"#.into(),
        ),
    ];
    for (args, code, fields) in rows {
        let ran = folder.run(&format!("solve {args} --words six.txt --format json"));
        ran.is(code, &format!(r#"{{"from":"hit","to":"cog",{fields}}}"#));
    }
    assert_eq!(
        folder.run("solve hit cog --steps 5 --all --words six.txt --format json").rows().len(),
        4
    );
}

#[test]
fn steps_is_a_row_of_blanks() {
    let folder = Folder::new();
    let [steps, blanks] = ["cold warm --steps 6", "cold _ _ _ _ _ warm"]
        .map(|args| folder.run(&format!("solve {args} --format json")).rows());
    assert_eq!(steps, blanks);
}

#[test]
fn a_misfit_names_the_rung_and_the_letter() {
    let folder = Folder::new();
    let says = |args: &str, parts: &[&str]| {
        let ran = folder.run(&format!("solve {args}"));
        assert!(ran.code == 1 && parts.iter().all(|part| ran.out.contains(part)), "{}", ran.out);
        ran.out
    };
    says("cold _ c.rx _ warm", &["“x” at letter 4 of “c.rx”, rung 3", "→ card →"]);
    assert!(!says("cold _ c.rx _ warm --hint", &["“x”"]).contains("card"));
    says("cold _ _ warm", &["3 words between its ends", "room for 2"]);
    says("cold _ c.r _ warm", &["“c.r” has 3 letters"]);
    says("cold crod ... warm", &["“crod” is not in the word list", "Did you mean cord"]);
    says("cold bolt ... warm", &["“bolt” is not one move from “cold”"]);
    says("--any-order fiat flow flat fish flaw", &["“h” at letter 4 of “fish”"]);
}

#[test]
fn a_blank_end_is_masked_where_it_is_coarse() {
    let folder = Folder::new();
    folder.write("list.txt", "ship\nshit");
    assert!(folder.run("solve ship _ --words list.txt").out.starts_with("ship → s•••\n"));
}

#[test]
fn senseless_rows_are_refused() {
    let refusals: [(&str, &[&str]); 8] = [
        ("cold", &["two words"]),
        ("_ _ _", &["how long"]),
        ("cold c*r. warm", &["c*r.", "dot"]),
        ("cold ... warm --any-order", &["..."]),
        ("a _ _ _ _ _ _ _ _ _ _ _ b --any-order", &["12"]),
        ("cold _ warm --via cord", &["--via"]),
        ("cold _ warm --steps 4", &["2 steps", "--steps"]),
        ("cold _ warm --format svg", &["svg"]),
    ];
    for (args, naming) in refusals {
        Folder::new().run(&format!("solve {args}")).is_refusal(naming);
    }
}

#[test]
fn check_says_how_far_a_good_start_has_to_go() {
    let folder = Folder::new();
    let check = |args: &str| folder.run(&format!("check {args} --to cog --words six.txt"));
    check("hit hot")
        .is(1, "Right so far, after 1 step. “cog” is 3 steps away, so par of 4 can still be made.");
    assert!(check("hit hot dot lot").out.contains("1 over the par of 4"));
    assert!(check("hit hot dot lot --avoid log").out.contains("go back"));
    check("hit hot --format json")
        .is(1, r#"{"valid":false,"fault":"wrong-end","at":1,"word":"hot","steps_left":3}"#);
    assert_eq!(check("dog cog log --format json").rows()[0].get("steps_left"), Some(&json!(null)));
    assert_eq!(check("hit dot --format json").rows()[0].get("steps_left"), None);
}

#[test]
fn slips_are_named_first_and_their_remedies_work() {
    let folder = Folder::new();
    let out = folder.run("solve cold warmm").out;
    assert!(
        out.contains("”. “warmm” is not in")
            && out.contains("mean warm")
            && !out.contains("--moves"),
        "{out}"
    );
    let ran = folder.run("solve black white --avoid chnie");
    assert!(ran.err.contains("“chnie” is not in") && ran.err.contains("chine"), "{}", ran.err);
    assert_eq!(folder.run("solve cold warm --avoid tiger,cord").err, "");
    assert!(folder.run("solve mere pere --language fr").out.contains("--ignore-accents"));

    folder.write("list.txt", "cat\ncart\ncard\nard\nbad");
    assert!(folder.run("solve cat ard --words list.txt").out.contains("--moves change,resize"));
    assert!(!folder.run("solve cat bad --words list.txt").out.contains("--moves"));
}

#[test]
fn short_help_fits_a_screen() {
    for command in ["solve", "check", "reach", "batch"] {
        let help = Folder::new().run(&format!("{command} -h")).out;
        assert!(help.lines().count() <= 40 && help.contains("Example"), "{help}");
    }
}

#[test]
fn right_words_in_the_wrong_order_or_one_short_are_not_blamed_first() {
    let said = |row: &str| {
        let ran = Folder::new().run(&format!("solve {row}"));
        ran.out + &ran.err
    };
    assert!(said("--any-order fiat flow fist flaw").contains("fits. If a word is missing"));
    assert!(said("flow flaw fiat flat fist").contains("In another order they make a ladder"));
}

#[test]
fn a_hint_adds_no_letter_to_a_coarse_word() {
    let ran = Folder::new().run("solve ship s.it spit --hint");
    assert!(ran.out.contains("Letter 1 of rung 2 is “s”"), "{}", ran.out);
}
