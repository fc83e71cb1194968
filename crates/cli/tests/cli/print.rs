use wordladder_core::Lexicon;

use crate::Folder;

const CLUED: &str = "from,to,steps,ladder,caption,clue_1,clue_2,clue_3,clue_4";

/// The text of each page, without white space, which a PDF does not keep faithfully.
fn pages(folder: &Folder, name: &str) -> Vec<String> {
    let pdf = lopdf::Document::load_mem(&folder.read(name)).unwrap();
    pdf.get_pages().into_keys().map(|page| squeezed(&pdf.extract_text(&[page]).unwrap())).collect()
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

#[track_caller]
fn assert_says(page: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(page.contains(&squeezed(phrase)), "{phrase}: {page}");
    }
}

/// The pages and the notes that printing this file gives.
fn printed(content: &str, flags: &str) -> (Vec<String>, String) {
    let folder = Folder::new();
    folder.write("mine.csv", content);
    let ran = folder.run(format!("print mine.csv --output out.pdf {flags}").trim_end());
    ran.is(0, "");
    (pages(&folder, "out.pdf"), ran.err)
}

#[test]
fn an_unedited_file_prints_as_its_command_does() {
    let folder = Folder::new();
    folder.write("clues.csv", "word,clue\ncold,\"=Not hot, \"\"brr\"\"\"\n");
    let commands = [
        "generate --linked --clues --number 3 --start-date 2027-01-01",
        "generate --moves change,resize --common --number 3",
        "generate --language fr --ignore-accents --number 3",
        "generate --dictionary small --age 9 --number 3",
        "generate --from cold --clue-file clues.csv",
        "chain --moves change,resize --clues --age 7 --number 2",
    ];
    for command in commands {
        let flags = "--layout book --paper a5 --hints --capitals --title Rungs";
        folder.run(&format!("{command} --seed 1 {flags} --output direct.pdf")).is(0, "");
        for file in ["saved.csv", "saved.json"] {
            folder.run(&format!("{command} --seed 1 --output {file}")).is(0, "");
            let ran = folder.run(&format!("print {file} {flags} --output printed.pdf"));
            assert_eq!((ran.code, ran.err.as_str()), (0, ""), "{command}");
            assert!(folder.read("printed.pdf") == folder.read("direct.pdf"), "{command}: {file}");
        }
    }
}

#[test]
fn what_the_user_wrote_is_printed() {
    let row =
        "cat,dog,3,cat cot dot dog,\"Mr. O’Neil’s pets, at war\",Purrs,'=A bed,<b>Gear</b>,Barks";
    let (pages, notes) = printed(&format!("{CLUED}\n{row}\n"), "");
    assert_says(&pages[0], &["3 steps Mr. O’Neil’s pets, at war cat =A bed <b>Gear</b> dog"]);
    assert_says(&pages[1], &["1. cat cot dot dog 3 steps · easy"]);
    assert!(!pages[1].contains("other") && notes.is_empty(), "{notes}");
}

#[test]
fn steps_are_counted_again_and_a_longer_ladder_has_no_par() {
    let file = "from,to,steps,ladder,count,difficulty\ncat,dog,3,cat hat hot dot dog,2,easy\n";
    let (pages, notes) = printed(file, "--layout book");
    assert!(notes.contains("mine.csv: line 2: the ladder has 4 steps") && notes.contains("no par"));
    assert_says(&pages.concat(), &["4 steps cat dog", "cat hat hot dot dog"]);
    assert!(["Easy", "fewest", "oneof"].iter().all(|claim| !pages.concat().contains(claim)));
}

#[test]
fn doubtful_words_get_notes_and_are_printed() {
    let file =
        "from,to,ladder\ncat,cot,cat czt cot\nship,spit,ship shit spit\ntail,teal,tail taal teal\n";
    let (pages, notes) = printed(file, "--avoid spit");
    let expected = [
        "line 2: not in the word list: czt",
        "line 3: coarse, and printed as written: shit",
        "line 3: among the words to avoid: spit",
        "line 4: uncommon: taal",
    ];
    assert!(expected.iter().all(|note| notes.contains(note)), "{notes}");
    assert_says(&pages[1], &["cat czt cot", "ship shit spit", "tail taal teal"]);
}

#[test]
fn an_answer_through_an_unlisted_word_is_not_called_the_only_one() {
    let (pages, _) = printed("from,to,ladder\nhot,log,hot hog log\n", "--words six.txt");
    assert_says(&pages[1], &["2 steps", "other answers exist (2 ladders in all)"]);
}

#[test]
fn a_faulty_row_is_refused_with_its_file_and_line() {
    let folder = Folder::new();
    folder.write("good.csv", "from,to,ladder\ncat,cot,cat cot\n");
    let faults = [
        ("cat,dog,3,cat cog dog", "“cog” is /k ɑ g/ and “cat” is /k æ t/"),
        ("cat,flat,1,cat flat", "--moves change,resize,sound,chunk"),
        ("cat,dog,3,cat cot cog", "the row's ends are “cat” and “dog”"),
        ("cat,dog,3,", "no ladder"),
        ("cat,cog,2,cat cot cog,,A,B,C,D", "3 words and 4 clues"),
        ("cat,dog,3,cat cot cog dog,,A,B,C,D, with a comma", "4 words and 5 clues"),
        ("cat,dog,3,cat cot cog dog,,A,B,C", "4 words and 3 clues"),
        ("cat,cot,1,cat cot,Snow ☃", "lacks “☃”"),
    ];
    for (row, cause) in faults {
        folder.write("bad.csv", format!("{CLUED}\nhot,dot,1,hot dot\n{row}\n"));
        folder
            .run("print good.csv bad.csv --output out.pdf")
            .is_refusal(&["bad.csv: line 3: ", cause]);
    }
    assert!(!folder.0.path().join("out.pdf").exists());
}

#[test]
fn a_missing_last_clue_passes_only_as_a_cell_left_empty() {
    let (pages, notes) = printed(&format!("{CLUED}\ncat,dog,3,cat cot dot dog,,,Bed,Gear,\n"), "");
    assert_says(&pages[0], &["cat Bed Gear dog"]);
    assert_eq!(notes, "");

    let folder = Folder::new();
    let rung_added = format!("{CLUED}\nmot,jeu,2,mot met jet jeu,,Terme,Lancer,Loisir,\n");
    let json = r#"{"from":"mot","to":"jet","ladder":["mot","met","jet"],"clues":["Terme","Pose"]}"#;
    for file in [&rung_added, json] {
        folder.feed("print - --language fr --output out.pdf", file).is_refusal(&["words and"]);
    }
}

#[test]
fn clues_in_one_cell_are_not_dropped_in_silence() {
    let (_, notes) = printed("from,to,ladder,clues\ncat,cot,cat cot,Pet / Bed\n", "");
    assert!(
        notes.contains("line 2: a cell was ignored, since in “clues”") && notes.contains("clue_1"),
        "{notes}"
    );
}

#[test]
fn a_date_that_could_be_misread_stays_as_written() {
    let file = |date| format!("from,to,ladder,date\ncat,cot,cat cot,{date}\n");
    assert_says(&printed(&file("25/02/2027"), "--layout card").0[0], &["25 February 2027"]);
    assert_says(&printed(&file("01/02/2027"), "--layout card").0[0], &["01/02/2027"]);
}

#[test]
fn a_book_has_a_section_for_each_file_under_its_own_rules() {
    let folder = Folder::new();
    folder.run("generate --difficulty easy --number 5 --seed 1 --output easy.csv").is(0, "");
    folder.run("generate --moves change,resize --number 2 --seed 1 --output a.json").is(0, "");
    folder.run("chain --age 7 --seed 1 --output b.json").is(0, "");
    folder.write("mixed_bag.json", [folder.read("a.json"), folder.read("b.json")].concat());
    let ran = folder.run("print easy.csv mixed_bag.json --layout book --output book.pdf");
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
    let book = pages(&folder, "book.pdf").concat();
    let parts = [
        "8 puzzles",
        "Easy Puzzles 1 to 5",
        "Mixed bag Puzzles 6 to 8",
        "Where a puzzle has a grade",
    ];
    assert_says(&book, &parts);
    assert!(!book.contains("Name") && !book.contains("Date"));

    folder
        .run("print mixed_bag.json --moves anagram --output x.pdf")
        .is_refusal(&["mixed_bag.json", "drop --moves"]);
    folder.run("generate --language es --seed 1 --output es.csv").is(0, "");
    folder.run("print easy.csv es.csv --output x.pdf").is_refusal(&["es.csv: line 2", "Spanish"]);
}

#[test]
fn the_ending_picks_pdf_or_one_svg_card() {
    let folder = Folder::new();
    folder.write("two.csv", "from,to,ladder\ncat,cog,cat cot cog\npig,pen,pig pin pen\n");
    folder.run("print two.csv --layout card --puzzle 2 --output card.SVG").is(0, "");
    let svg = String::from_utf8(folder.read("card.SVG")).unwrap();
    assert!(svg.starts_with("<svg") && svg.contains(">Answer to No.\u{a0}1<"));
    folder.run("generate --layout card --output drawn.svg").is(0, "");
    folder.run("print two.csv --layout card --output x.svg").is_refusal(&["not 2", "--puzzle"]);
    folder.run("print two.csv --layout card --puzzle 3 --output x.pdf").is_refusal(&["1 to 2"]);
    folder.run("print two.csv --output x.svg").is_refusal(&["--layout card"]);
    folder.run("print two.csv --output x.png").is_refusal(&["x.png", ".pdf"]);
    folder.feed("print - --output x.pdf", "").is_refusal(&["standard input"]);
}

#[test]
fn pages_are_in_the_language_of_their_puzzles() {
    let file = |ladder: &str, code| {
        let (from, to) = (ladder.split(' ').next().unwrap(), ladder.rsplit(' ').next().unwrap());
        format!("from,to,ladder,language\n{from},{to},{ladder},{code}\n")
    };
    let (pages, _) = printed(&file("wind wild wald", "de"), "--hints");
    assert_says(&pages[0], &["Wortleitern", "2 Schritte Wind Ändere den dritten Buchstaben"]);
    assert_says(&pages[1], &["Lösungsblatt", "1. Wind", "Wald 2 Schritte"]);
    let (pages, _) = printed(&file("père mère", "fr"), "--capitals");
    assert_says(&pages[0], &["Nom", "Échelles de mots", "1 étape PÈRE MÈRE", "Page 1 sur 1"]);
    let (pages, _) = printed(&file("niño niña", "es"), "--layout book --capitals");
    assert_says(&pages.concat(), &["1 pasatiempo con su solución", "Cómo se juega", "NIÑO NIÑA"]);
}

#[test]
fn the_examples_of_each_book_are_ladders_of_common_words() {
    for language in Lexicon::all() {
        let keys = ["book.emblem.ladder", "book.example.ladder"];
        for ladder in keys.iter().filter_map(|key| language.wording(key)) {
            let ran = Folder::new()
                .run(&format!("check --common --language {} {ladder}", language.code()));
            assert_eq!(ran.code, 0, "{}", ran.out);
        }
    }
}

#[test]
fn a_coarse_answer_is_refused_as_pdf_and_marked_as_data() {
    let folder = Folder::new();
    let ran = folder.feed("generate --pairs - --output x.pdf", "ship spit");
    ran.is_refusal(&["coarse", "--common"]);
    assert!(!ran.err.contains("shit") && !folder.0.path().join("x.pdf").exists());
    folder.feed("generate --pairs - --common --output x.pdf", "ship spit").is(0, "");
    assert_eq!(
        folder.feed("generate --pairs - --format json", "ship spit").rows()[0]["coarse"],
        true
    );
}

#[test]
fn a_bad_title_is_refused_before_anything_is_read() {
    for command in ["generate", "chain", "print absent.csv"] {
        let ran =
            Folder::new().run(&format!("{command} --words absent.txt --title 字 --output x.pdf"));
        ran.is_refusal(&["lacks “字”"]);
    }
}

#[test]
fn text_past_the_last_heading_gets_a_note() {
    let (_, notes) = printed("from,to,ladder,caption\ncat,cot,cat cot,Hello, little cat\n", "");
    assert!(
        notes.contains("line 2: a cell was ignored, since “little cat” has no heading"),
        "{notes}"
    );
}

#[test]
fn an_edited_rung_does_not_keep_another_word_s_clue_in_silence() {
    let folder = Folder::new();
    let made = folder.run("generate --from cold --to warm --clues --seed 1 --format csv").out;
    let edited = made.replace("cord word ward", "cord card ward");
    assert!(printed(&edited, "").1.contains("beside “card” is the built-in clue for “word”"));

    let again = folder.feed("generate --pairs - --format json", edited).rows();
    let clue = Lexicon::default().clue(&"card".parse().unwrap());
    assert_eq!(
        (again[0]["ladder"][2].as_str(), again[0]["clues"][2].as_str()),
        (Some("card"), clue)
    );
}

#[test]
fn each_card_can_have_its_own_file() {
    let folder = Folder::new();
    let make = "generate --number 3 --seed 1 --start-date 2027-02-28";
    folder.run(&format!("{make} --output year.json")).is(0, "");
    folder.run(&format!("{make} --layout card --output made/{{date}}.svg")).is(0, "");
    folder.run("print year.json --layout card --output cards/{number}.svg").is(0, "");
    folder.run("print year.json --layout card --puzzle 2 --output today.svg").is(0, "");
    assert_eq!(folder.read("made/2027-03-01.svg"), folder.read("today.svg"));
    assert_eq!(folder.read("cards/2.svg"), folder.read("today.svg"));

    let undated = folder.run("generate --layout card --output none/{date}.pdf");
    undated.is_refusal(&["--start-date"]);
    folder.run("print year.json --output none/{date}.pdf").is_refusal(&["--layout card"]);
    assert!(!folder.0.path().join("none").exists());
}

#[test]
fn a_german_noun_has_its_capital_in_the_boxes() {
    let (pages, _) = printed("from,to,ladder,language\nhand,wild,hand wand wind wild,de\n", "");
    assert_says(&pages[0], &["Nomen schreibst du groß", "3 Schritte Hand"]);
    assert_says(&pages[1], &["Hand Wand Wind"]);
}
