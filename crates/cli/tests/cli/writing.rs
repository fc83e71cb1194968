//! What `--output` and `--bom` do on every platform, and how arguments are quoted back.

use std::fs;

use crate::{Folder, finish};

const BOM: &str = "\u{feff}";

#[test]
fn a_read_only_file_is_kept() {
    let folder = Folder::new();
    folder.write("year.csv", "published");
    let path = folder.0.path().join("year.csv");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    folder.run("generate --output year.csv").is_refusal(&["year.csv", "read-only"]);
    assert_eq!(folder.read("year.csv"), b"published");
}

#[test]
fn no_input_is_replaced() {
    let folder = Folder::new();
    let content = "cold warm\n";
    folder.write("mine.txt", content);
    for flag in ["words", "common-words", "avoid-file", "ends", "exclude"] {
        folder
            .run(&format!("generate --{flag} mine.txt --output ./mine.txt"))
            .is_refusal(&["mine.txt", "reads it too"]);
        assert_eq!(folder.read("mine.txt"), content.as_bytes());
    }
}

#[test]
fn a_file_of_pairs_can_be_brought_up_to_date_in_place() {
    let folder = Folder::new();
    folder.write("week.csv", "from,to\nhot,cog\n");
    folder.run("generate --words six.txt --pairs week.csv --output week.csv").is(0, "");
    assert!(String::from_utf8(folder.read("week.csv")).unwrap().contains("hot,cog,3,"));
}

#[test]
fn an_impossible_output_is_refused_before_anything_is_read() {
    let folder = Folder::new();
    for (output, cause) in
        [(".", "is a folder"), ("new/", "is a folder"), ("a/b.csv", "its folder")]
    {
        folder
            .run(&format!("generate --words absent.txt --output {output}"))
            .is_refusal(&[&format!("cannot write {output}"), cause]);
    }
}

#[test]
fn a_mark_goes_before_csv_and_changes_nothing_else() {
    let folder = Folder::new();
    for command in ["generate --seed 1", "batch", "export --words six.txt"] {
        let plain = folder.feed(&format!("{command} --format csv"), "cold warm");
        let marked = folder.feed(&format!("{command} --format csv --bom"), "cold warm");
        marked.is(0, format!("{BOM}{}", plain.out).trim_end());
        folder.run(&format!("{command} --format json --bom")).is_refusal(&["--bom", "CSV"]);
    }
}

#[test]
fn marked_output_is_read_back_beside_a_latin1_list() {
    let folder = Folder::new();
    folder.write("latin1.txt", b"m\xe8re\np\xe8re\np\xe8se\n");
    let run = "generate --words latin1.txt --encoding latin1 --steps 2 --seed 1";
    folder.run(&format!("{run} --bom --output used.csv")).is(0, "");
    let used = String::from_utf8(folder.read("used.csv")).unwrap();
    assert!(used.starts_with(BOM) && used.contains("père"), "{used}");
    folder.run(&format!("{run} --exclude used.csv")).is_refusal(&["0 puzzles", "--exclude"]);
    folder.run(&format!("{run} --pairs used.csv --format csv --bom")).is(0, used.trim_end());
}

#[test]
fn a_refused_argument_cannot_command_the_terminal() {
    let folder = Folder::new();
    let code = "\x1b]0;title\x07\x1b[2J\u{9b}\r";
    for args in ["solve a b --format ", "solve a b --steps=", "solve a b --", "solve a ", "x"] {
        let mut command = folder.command(&format!("{args}{code}"));
        let ran = finish(command.env("CLICOLOR_FORCE", "1"), b"");
        ran.is_refusal(&["\u{fffd}]0;title"]);
        assert!(!ran.err.contains(['\x07', '\u{9b}', '\r']), "{:?}", ran.err);
        assert!(!ran.err.contains("\x1b[2J"), "{:?}", ran.err);
    }
}
