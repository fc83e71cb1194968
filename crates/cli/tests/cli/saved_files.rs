//! Lists, clues, chains and workbooks as teachers and editors have them.

use serde_json::json;

use crate::{Folder, case_files, cases_folder};

fn workbook(name: &str) -> Vec<u8> {
    std::fs::read(cases_folder().join("workbooks").join(name)).unwrap()
}

#[test]
fn a_classroom_list_gives_its_words_or_shows_the_line() {
    for file in case_files("classroom", 6) {
        let ran = Folder::new().feed("words --words -", std::fs::read(&file).unwrap());
        match file.ends_with("school-page.txt") {
            true => ran.is_refusal(&["line 3", "the long a sound"]),
            false => ran.is(0, "afraid\nday\npaint\nplay\nrain\nsnail\ntoday\ntrain"),
        }
    }
}

#[test]
fn every_clue_file_gives_the_same_clues() {
    let folder = Folder::new();
    folder.write("pair.txt", "cot dot");
    folder.write("two.txt", "cot\ndot");
    let files = case_files("clues", 5).into_iter().map(|file| std::fs::read(file).unwrap());
    for bytes in files.chain([workbook("clues.xlsx")]) {
        let args = "generate --pairs pair.txt --words two.txt --clue-file - --format json";
        let ran = folder.feed(args, bytes);
        assert_eq!(ran.rows()[0]["clues"], json!(["A bed for a baby", "A tiny round mark"]));
        assert!(!ran.err.contains("skipped"), "{}", ran.err);
    }
}

#[test]
fn a_workbook_gives_its_first_shown_sheet_with_text_as_text() {
    let folder = Folder::new();
    folder.feed("words --words -", workbook("words.xlsx")).is(0, "café\ncog\nhot\ntrue");
    folder.feed("words --words - --common", workbook("words.xlsx")).is(0, "café\nhot");
    let rows = folder.feed("generate --pairs - --format json", workbook("puzzles.xlsx")).rows();
    let read: Vec<_> = rows.iter().map(|row| json!([row["date"], row["caption"]])).collect();
    assert_eq!(read, [json!(["2027-01-02", "=Heat \"it\",\nup"]), json!(["2027-01-03", "'-007"])]);
    folder
        .feed("batch --steps-only", workbook("puzzles.xlsx"))
        .is(0, "cold\twarm\t4\nhead\ttail\t4");
    folder.feed("generate --pairs -", workbook("bad-row.xlsx")).is_refusal(&["line 5"]);
}

#[test]
fn a_damaged_or_vast_workbook_is_refused() {
    let (folder, mut bytes) = (Folder::new(), workbook("words.xlsx"));
    folder.feed("words --words -", &bytes[..2000]).is_refusal(&["damaged workbook"]);
    // The size of the first part once unpacked, in the archive's table of contents.
    let size = bytes.windows(4).position(|it| it == b"PK\x01\x02").unwrap() + 24;
    bytes[size..size + 4].copy_from_slice(&(300u32 << 20).to_le_bytes());
    folder.feed("words --words -", bytes).is_refusal(&["256 MiB"]);
}

#[test]
fn what_is_no_word_list_gets_one_error_and_no_flag_to_try() {
    let files: [(&[u8], &str); 6] = [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "a picture"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "a binary file"),
        (b"letter,count\na,81\nb,15\nc,27\nd,43", "table of letters"),
        (b"c a t s\no x e n\nw r a p\ns t e w", "table of letters"),
        (b"Date,Payee,Amount\n02/01/2027,Grocer,-12.50\n03/01/2027,Salary,900.00", "and amounts"),
    ];
    for (bytes, cause) in files {
        let ran = Folder::new().feed("words --words -", bytes);
        ran.is_refusal(&[cause]);
        assert!(!ran.err.contains("--"), "{}", ran.err);
    }
}
