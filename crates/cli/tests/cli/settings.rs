//! Each setting of a request has its flag, its keyword in Python and its line in the manual. The
//! page's own tests hold its controls to the same names.

use wordladder_core::{ChainRequest, PuzzleRequest, settings::names};
use wordladder_render::PrintOptions;

use crate::Folder;

const STUB: &str = include_str!("../../../python/python/wordladder/_native.pyi");

#[test]
fn every_setting_is_in_every_front_end_and_in_the_manual() {
    let requests = [
        ("generate", names::<PuzzleRequest>(), include_str!("../../../../docs/puzzles.md")),
        ("chain", names::<ChainRequest>(), include_str!("../../../../docs/chains.md")),
        ("print", names::<PrintOptions>(), include_str!("../../../../docs/printing.md")),
    ];
    let mut lacking = Vec::new();
    for (command, names, manual) in requests {
        assert!(names.len() >= 7, "{names:?}");
        let help = Folder::new().run(&format!("{command} --help")).out;
        let keywords =
            STUB.split(&format!("def {command}(")).nth(1).unwrap().split("->").next().unwrap();
        // Only a program can do with fewer puzzles than it asked for.
        for name in names.iter().filter(|&name| name != "or_fewer") {
            let flag = format!("--{}", name.replace('_', "-"));
            let has_flag = |text: &str| {
                text.split(|c: char| !c.is_alphanumeric() && c != '-').any(|word| word == flag)
            };
            let keyword = [("from", "start"), ("to", "end")]
                .iter()
                .find(|it| it.0 == name)
                .map_or(name.as_str(), |it| it.1);
            let places = [
                (
                    "the flags",
                    help.lines().any(|line| line.trim_start().starts_with("--") && has_flag(line)),
                ),
                ("Python", keywords.contains(&format!(" {keyword}: "))),
                ("the manual", has_flag(manual)),
            ];
            lacking.extend(
                places.iter().filter(|it| !it.1).map(|it| format!("{command} {flag} in {}", it.0)),
            );
        }
    }
    assert!(lacking.is_empty(), "{lacking:#?}");
}
