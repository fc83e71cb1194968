//! A year of puzzles as an editor runs it: witty clues, a weekly curve and pinned days.

use std::collections::HashSet;

use serde_json::Value;

use crate::Folder;

fn texts<'r>(row: &'r Value, field: &str) -> Vec<&'r str> {
    row[field].as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect()
}

fn printed_clues(rows: &[Value]) -> Vec<&str> {
    let of_rungs = |row| texts(row, "clues").split_last().unwrap().1[1..].to_vec();
    rows.iter().flat_map(of_rungs).collect()
}

fn repeats(items: Vec<&str>) -> usize {
    items.len() - HashSet::<&str>::from_iter(items).len()
}

fn most_repeats_in_a_month(rows: &[Value]) -> usize {
    let words =
        |month: &[Value]| repeats(month.iter().flat_map(|row| texts(row, "ladder")).collect());
    rows.windows(31).map(words).max().unwrap()
}

#[test]
fn two_years_of_witty_puzzles_have_no_clue_twice() {
    let folder = Folder::new();
    let year = "generate --linked --clue-style witty --number 365 --format json";
    let first = folder.run(&format!("{year} --seed 1 --difficulty weekly --start-date 2027-01-01"));
    folder.write("2027.json", &first.out);
    let mut rows = first.rows();
    assert_eq!((rows.len(), repeats(printed_clues(&rows))), (365, 0), "{}", first.err);
    assert!(most_repeats_in_a_month(&rows) <= 2);
    // The first of January 2027 is a Friday.
    let grades = rows.iter().map(|row| &row["difficulty"].as_str().unwrap()[..1]);
    assert!(grades.collect::<String>().starts_with(&"mhmeemm".repeat(52)));

    rows.extend(folder.run(&format!("{year} --seed 2 --exclude 2027.json")).rows());
    assert_eq!((rows.len(), repeats(printed_clues(&rows))), (730, 0));
}

#[test]
fn a_month_of_plain_clues_repeats_few_words() {
    for flags in ["--linked", "--length 4", "--linked --avoid bear,sale"] {
        let rows = Folder::new()
            .run(&format!("generate {flags} --clues --number 62 --seed 3 --format json"))
            .rows();
        assert!(most_repeats_in_a_month(&rows) <= 2, "{flags}");
    }
}

#[test]
fn the_users_clues_for_one_word_take_turns() {
    let folder = Folder::new();
    folder.write(
        "clues.json",
        r#"[{"word":"cot","clue":"A small bed"},{"word":"cot","clue":"Camp bed"}]"#,
    );
    folder.write("cats.txt", "cat\ncot\ndot\ncog\n");
    let rows = folder
        .feed(
            "generate --words cats.txt --pairs - --clue-file clues.json --format json",
            "cat dot\ncat cog",
        )
        .rows();
    assert_eq!([&rows[0]["clues"][1], &rows[1]["clues"][1]], ["A small bed", "Camp bed"]);
}

#[test]
fn pinned_days_get_their_puzzles() {
    let folder = Folder::new();
    folder.write(
        "pins.csv",
        "Date;From;To;Theme\n31.10.2027;;;Halloween\n29.10.2027;flour;bread;\n25.12.2027;;;christmas\n",
    );
    let run = "generate --linked --clues --number 7 --seed 1 --pin pins.csv --format json";
    let ran = folder.run(&format!("{run} --start-date 2027-10-28"));
    let rows = ran.rows();
    assert_eq!(
        (&rows[1]["from"], &rows[1]["date"]),
        (&"flour".into(), &"2027-10-29".into()),
        "{}",
        ran.err
    );
    assert!(rows.iter().all(|row| row["caption"].is_string() && row["clues"][1].is_string()));
    let themed = folder.run("generate --theme halloween --linked --number 999").err;
    let all = themed
        .split("--number ")
        .nth(1)
        .unwrap()
        .split(|c: char| !c.is_ascii_digit())
        .next()
        .unwrap();
    let themed = folder
        .run(&format!("generate --theme halloween --linked --number {all} --format json"))
        .rows();
    assert!(themed.iter().any(|row| row["ladder"] == rows[3]["ladder"]), "{}", rows[3]);

    folder.run(run).is_refusal(&["--start-date"]);
    folder.run("generate --difficulty weekly").is_refusal(&["--start-date"]);
    for (pins, naming) in [
        ("date,theme\n2027-10-28,ghosts", ["line 2", "halloween"]),
        ("date,theme\n2027-10-28,love\n2027-10-28,spring", ["line 3", "twice"]),
        ("date,from,to\n2027-10-28,cat,tiger", ["line 2", "cat → tiger"]),
    ] {
        folder.write("pins.csv", pins);
        folder.run(&format!("{run} --start-date 2027-10-28")).is_refusal(&naming);
    }
}

#[test]
fn no_witty_clue_of_a_year_names_a_blank_rung_of_its_puzzle() {
    let year = "generate --linked --clue-style witty --number 365 --seed 7 --format json";
    let rows = Folder::new().run(year).rows();
    assert_eq!(rows.len(), 365);
    for row in rows {
        let [ladder, clues] = ["ladder", "clues"].map(|field| {
            let texts = row[field].as_array().unwrap();
            Vec::from_iter(
                texts[1..texts.len() - 1].iter().map(|it| it.as_str().unwrap().to_lowercase()),
            )
        });
        let mut words = clues.iter().flat_map(|clue| clue.split(|c: char| !c.is_alphabetic()));
        assert!(words.all(|word| !ladder.iter().any(|rung| rung == word)), "{row}");
    }
}
