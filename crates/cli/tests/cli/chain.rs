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
fn a_term_goes_from_a_table_to_paper() {
    let folder = Folder::new();
    folder.write("term.csv", "lesson,spellings\nOne,s a t p\nTwo,i n m d o h\nThree,sh\n");
    let ran = folder.run("chain --lessons term.csv --lesson 2-3 --seed 1 --format json");
    let rows = ran.rows();
    assert_eq!(rows.iter().map(|row| &row["lesson"]).collect::<Vec<_>>(), ["Two", "Three"]);
    assert_eq!(
        (&rows[1]["moves"], rows[1]["spellings"].as_array().unwrap().len()),
        (&json!("sound"), 10)
    );
    assert_eq!(folder.run("chain --lessons term.csv --seed 1 --output chains.csv").code, 0);
    folder.run("print chains.csv --output chains.pdf").is(0, "");
}

#[test]
fn a_typed_chain_is_printed_unless_the_moves_forbid_it() {
    let folder = Folder::new();
    folder.write(
        "mine.csv",
        "from,to,ladder\nchip,hot,chip ship shop hop hot\nsat,spin,sat sit spit spin\n",
    );
    folder.run("print mine.csv --output mine.pdf").is(0, "");
    folder
        .run("print mine.csv --moves change --output mine.pdf")
        .is_refusal(&["line 2", "--moves change,resize"]);
}

#[test]
fn the_commands_have_the_moves_sound_and_chunk() {
    let folder = Folder::new();
    folder.write("few.txt", "chip\nship\nsheep\nhip\nflip\n");
    let run = |args: &str| folder.run(&format!("{args} --words few.txt"));
    assert!(run("solve chip sheep --moves sound").out.starts_with("chip → ship → sheep"));
    assert!(
        run("solve hip flip --moves sound,chunk --hint").out.contains("letters from position 1")
    );
    assert!(run("solve ship hip --moves sound --hint").out.contains("Change or respell sound 1"));
    assert_eq!(run("check chip ship sheep --moves sound").code, 0);
    assert!(run("check hip sheep --moves chunk").out.contains("“hi” gives way to “shee”"));
    assert_eq!(run("stats --moves sound --format json").rows()[0]["edges"], 4);
    assert_eq!(
        run("words --sounds --format json").rows()[3]["spellings"],
        json!(["sh", "ee", "p"])
    );
}

#[test]
fn long_spelling_words_share_a_chain_of_chunks() {
    let folder = Folder::new();
    folder.write("week.txt", "nation\nstation\nmotion\naction\n");
    let ran = folder.run("chain --through week.txt --moves chunk --seed 1 --format json");
    assert_eq!((ran.rows().len(), ran.err.as_str()), (1, ""));
}

#[test]
fn each_remedy_of_a_refusal_works() {
    let folder = Folder::new();
    folder.write("week.txt", "nation\nstation\nmotion\naction\n");
    let requests = [
        "--through week.txt --age 7 --moves change,resize",
        "--from cold --to warm --steps 3",
        "--pattern ccvc --age 7 --steps 40",
        "--taught s,a,t,p --focus t --number 2",
    ];
    for request in requests {
        let refused = folder.run(&format!("chain --seed 1 {request}"));
        assert_eq!(refused.code, 2, "{request}");
        let words: Vec<&str> =
            refused.err.lines().next().unwrap().split([' ', ';']).chain([""]).collect();
        let remedies = words.windows(3).filter(|it| it[1].starts_with("--") && it[2] != "with");
        assert!(remedies.clone().count() > 0, "{}", refused.err);
        for remedy in remedies {
            let (flag, value) = (remedy[1].trim_end_matches(','), remedy[2].trim_end_matches(','));
            let given: Vec<&str> = request.split(' ').collect();
            let mut args = given.chunks(2).filter(|it| it[0] != flag).collect::<Vec<_>>().concat();
            args.extend([flag, value].iter().filter(|_| remedy[0] == "use"));
            let ran = folder.run(&format!("chain --seed 1 {}", args.join(" ")));
            assert_eq!(ran.code, 0, "{args:?}: {}", ran.err);
        }
    }
}

#[test]
fn a_request_that_cannot_be_met_says_what_to_loosen() {
    let refusals: [(&str, &[&str]); 14] = [
        ("--letters satp", &["no chain of 9 steps", "--letters", "--steps"]),
        ("--pattern ccvc --age 7 --steps 60", &["--steps ", "drop --pattern"]),
        ("--pattern vcv", &["“vcv”", "cvc"]),
        ("--letters a-m", &["not a set of letters"]),
        ("--from cold --to warm --steps 3", &["at least 4 steps", "--steps 4"]),
        ("--from cat --to mouse", &["--moves change,resize"]),
        ("--words six.txt --steps 5 --number 50", &["found only", "--number"]),
        ("--letters s,a,t,p,i,n,sh", &["“sh”", "--taught s,a,t,p,i,n,sh"]),
        ("--taught satpin", &["“satpin” is no spelling"]),
        ("--taught s,oo=bat", &["“bat” is b-a-t"]),
        ("--lesson 3", &["--lessons"]),
        ("--lessons letters-and-sounds --lesson 99", &["only 49 lessons"]),
        ("--age 7 --from shit", &["coarse"]),
        ("--steps 101", &["1 to 100 steps"]),
    ];
    for (args, naming) in refusals {
        Folder::new().run(&format!("chain {args}")).is_refusal(naming);
    }
}

#[test]
fn other_languages_have_chains_but_no_sounds() {
    let folder = Folder::new();
    for language in ["fr", "de", "es"] {
        let run = |args| folder.run(&format!("chain --language {language} {args}"));
        assert_eq!(run("--format json").rows()[0]["language"], language);
        for flag in ["--pattern cvc", "--taught a,s", "--moves sound"] {
            run(flag).is_refusal(&["for English only", flag.split(' ').next().unwrap()]);
        }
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

#[test]
fn the_steps_that_a_page_offers_fit_with_clues() {
    let folder = Folder::new();
    let refusal = folder.run("chain --steps 60 --clues --output x.pdf").err;
    let steps = refusal.trim().rsplit(' ').next().unwrap();
    folder.run(&format!("chain --steps {steps} --clues --seed 1 --output x.pdf")).is(0, "");
}

#[test]
fn a_misspelt_end_may_have_lost_a_letter() {
    for command in ["chain", "generate"] {
        Folder::new().run(&format!("{command} --from frend")).is_refusal(&["mean friend,"]);
        assert!(!Folder::new().run(&format!("{command} --from xyzzq")).err.contains("--add"));
    }
}

#[test]
fn spellings_in_brackets_are_taught_and_not_practised() {
    let ran = Folder::new()
        .run("chain --lessons letters-and-sounds --lesson 24 --number 3 --seed 2 --format json");
    let rows = ran.rows();
    assert_eq!(rows.len(), 3);
    for words in rows.iter().map(|row| row["ladder"].as_array().unwrap()) {
        let with_er = words.iter().filter(|word| word.as_str().unwrap().contains("er")).count();
        assert!(2 * with_er >= words.len(), "{words:?}");
    }
    assert!(ran.out.contains("tter") || ran.out.contains("bber"), "{}", ran.out);
}
