//! Holds `docs/algorithms.md` to what the binary prints.

use std::{fs, path::Path};

use crate::Folder;

fn page() -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/algorithms.md"))
        .unwrap()
}

/// Each command of the page's `console` blocks, with its output.
fn commands(page: &str) -> Vec<(&str, &str)> {
    let blocks = page.split("```console").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    let commands = blocks.flat_map(|block| block.split("\n$ ").skip(1));
    commands.map(|text| text.split_once('\n').unwrap_or((text, ""))).collect()
}

/// A folder with the lists that the page makes by `echo`.
fn folder_of(page: &str) -> Folder {
    let folder = Folder::new();
    for (command, _) in commands(page) {
        if let Some((words, name)) =
            command.strip_prefix("echo ").and_then(|it| it.split_once(" > "))
        {
            folder.write(name, words);
        }
    }
    folder
}

#[test]
fn the_traces_are_the_real_ones() {
    let (page, mut traces) = (page(), 0);
    let folder = folder_of(&page);
    for (command, output) in commands(&page) {
        if let Some(args) = command.strip_prefix("wordladder ") {
            folder.run(args).is(0, output.trim_end());
            traces += 1;
        }
    }
    assert_eq!(traces, 6);
}

#[test]
fn the_table_of_letter_operations_is_the_real_one() {
    let page = page();
    let folder = folder_of(&page);
    let (_, table) = page.split_once("| question |").unwrap();
    let mut rows = table.lines().take_while(|line| !line.is_empty()).map(|line| {
        let cells = line.split('|').map(|cell| cell.trim().replace(['`', '*', ','], ""));
        cells.filter(|cell| !cell.is_empty()).collect::<Vec<_>>()
    });
    let (methods, questions) = (rows.next().unwrap(), rows.skip(1).collect::<Vec<_>>());
    assert_eq!((methods.len(), questions.len()), (6, 6));
    for cells in questions {
        let real = folder.run(&format!("compare {} --format json", cells[0])).rows();
        let operations = |method: &String| {
            real.iter().find(|row| row["method"] == **method).unwrap()["operations"].to_string()
        };
        assert_eq!(methods.iter().map(operations).collect::<Vec<_>>(), cells[1..], "{}", cells[0]);
    }
}
