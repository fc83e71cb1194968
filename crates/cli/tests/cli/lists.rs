use std::io::Write;

use flate2::{Compression, write::GzEncoder};

use crate::{Folder, case_files};

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn every_form_gives_the_same_seven_words() {
    let folder = Folder::new();
    let ranked =
        ["counts", "crossword", "frequencies", "object", "second-column", "semicolons-title"];
    let (affixes, lists): (Vec<_>, Vec<_>) =
        case_files("lists", 26).into_iter().partition(|file| file.ends_with("flagged.aff"));
    folder.write("flagged.aff", std::fs::read(&affixes[0]).unwrap());
    for file in lists {
        let (name, bytes) =
            (file.file_name().unwrap().to_str().unwrap(), std::fs::read(&file).unwrap());
        let packed = (!name.ends_with(".gz")).then(|| (format!("{name}.gz"), gzipped(&bytes)));
        for (name, bytes) in packed.into_iter().chain([(name.to_owned(), bytes)]) {
            folder.write(&name, bytes);
            folder
                .run(&format!("words --words {name}"))
                .is(0, "café\ncog\ndog\ndot\nhot\nlog\nlot");
            let solved = folder.run(&format!("solve cafe café --words {name}"));
            solved.is(0, "cafe → café\n1 step, 2 words");
            assert_eq!(
                solved.err.contains(&name),
                name.contains(".dic") && !name.contains(".dict") || name.starts_with("one-column"),
                "{name}"
            );
            if ranked.iter().any(|start| name.starts_with(start)) {
                folder.run(&format!("words --words {name} --common --top 1")).is(0, "hot");
                folder
                    .run(&format!("words --words {name} --common --top 6 --length 3"))
                    .is(0, "dog\ndot\nhot\nlog\nlot");
            }
        }
    }
}

#[test]
fn words_reports_what_was_read() {
    let ran = Folder::new().feed("words --words - --format json", "Hot\nhot\ndog's\ncog\n");
    ran.is(0, "{\"word\":\"cog\",\"common\":true}\n{\"word\":\"hot\",\"common\":true}");
    let report = "read as a word a line; kept 2 words; merged 1 duplicate; skipped 1 with more than letters (“dog's”)";
    assert_eq!(ran.err, format!("note: standard input: {report}\n"));
}

#[test]
fn lists_merge_and_take_familiarity_from_others() {
    let folder = Folder::new();
    folder.write("own.txt", "cold\nwald\nqqqq\n");
    folder.run("words --words own.txt --common-words builtin --common").is(0, "cold");
    assert_eq!(folder.run("check qqqa qqqq --words builtin --words own.txt").code, 0);
    folder
        .run("words --words six.txt --words own.txt --avoid-file six.txt")
        .is(0, "cold\nqqqq\nwald");
    assert_eq!(folder.run("words --common --top 500").out.lines().count(), 500);
}

#[test]
fn errors_name_the_file_the_line_and_the_remedy() {
    let folder = Folder::new();
    folder.write("latin.txt", b"hot\nk\xe4fig\n");
    folder.run("solve hit hot --words latin.txt").is_refusal(&[
        "latin.txt",
        "line 2",
        "--encoding",
    ]);
    folder.run("words --words latin.txt --encoding latin1").is(0, "hot\nkäfig");
    folder.write("cut.gz", &gzipped(&b"hot\ndot\n".repeat(99))[..20]);
    folder.run("words --words cut.gz").is_refusal(&["cut.gz"]);
    folder.write("bomb.gz", gzipped(&vec![b'\n'; 1 << 20]).repeat(513));
    folder.run("solve hit hot --words bomb.gz").is_refusal(&["bomb.gz", "512 MiB"]);
    folder.feed("batch --words -", "hot").is_refusal(&["standard input", "once"]);
}

#[test]
fn a_files_text_cannot_drive_the_terminal() {
    let ran = Folder::new().feed("words --words -", "hot\ndot\na\x07\x1b]0;x\u{202e}\n");
    assert!(
        ran.err.contains(r"a\u{7}\u{1b}") && !ran.err.contains(['\x07', '\x1b', '\u{202e}']),
        "{}",
        ran.err
    );
}

#[test]
fn a_spelling_list_gains_no_heading_and_loses_no_word_unheard() {
    for (text, naming) in [
        ("Spelling\nrain\nday\n\nBonus\nplay\n", "line 5: “Bonus” was taken as a heading"),
        ("rain day\nTricky words\nplay\n", "line 2: “Tricky words” was taken as a heading"),
        ("a. rain b. day c. play\n", "kept 3 words"),
        ("rain\nday\ntrain.\nplay\n", "line 3: “train.” was skipped"),
        ("rain\nday\n(train)\nplay\n", "line 3: “(train)” was skipped"),
    ] {
        let ran = Folder::new().feed("words --words -", text);
        ran.is(0, "day\nplay\nrain");
        assert!(ran.err.contains(naming), "{}", ran.err);
    }
    Folder::new().feed("words --words - --list-format lines", "Words\nday\n").is(0, "day\nwords");
    Folder::new().feed("words --words -", "Paris\nday\nplay\n").is(0, "day\nparis\nplay");
}
