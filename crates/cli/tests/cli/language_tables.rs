//! The ages, clues, links and themes of French, German and Spanish, held to the English rules.

use std::{
    collections::{HashMap, HashSet},
    fs,
    path::Path,
};

use crate::Folder;

const LANGUAGES: [&str; 3] = ["fr", "de", "es"];

fn table(language: &str, name: &str) -> Vec<Vec<String>> {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../words/data");
    let text = fs::read_to_string(data.join(language).join(name)).expect(name);
    let rows = text.lines().filter(|row| !row.starts_with('#'));
    rows.map(|row| row.split('\t').map(Into::into).collect()).collect()
}

fn first_cells(language: &str, name: &str) -> HashSet<String> {
    table(language, name).into_iter().map(|mut row| row.remove(0)).collect()
}

fn words_of(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphabetic()).map(str::to_lowercase).collect()
}

#[track_caller]
fn assert_none(language: &str, faults: impl Iterator<Item = impl std::fmt::Debug>) {
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "{language}: {faults:?}");
}

#[test]
fn a_childs_words_are_common_and_those_that_can_be_rungs_have_clues() {
    for language in LANGUAGES {
        let (common, clued) =
            (first_cells(language, "common.txt"), first_cells(language, "clues.tsv"));
        let patterns = |word: &str| {
            let blanked = |(at, letter): (usize, char)| {
                format!("{}*{}", &word[..at], &word[at + letter.len_utf8()..])
            };
            word.char_indices().map(blanked).collect::<Vec<_>>()
        };
        let mut fitting = HashMap::new();
        common
            .iter()
            .flat_map(|word| patterns(word))
            .for_each(|it| *fitting.entry(it).or_insert(0) += 1);
        let ages = table(language, "ages.tsv");
        assert!(ages.iter().filter(|row| row[1] != "12").count() >= 1200);
        assert_none(
            language,
            ages.iter().filter(|row| {
                let is_rung = || {
                    (3..=5).contains(&row[0].chars().count())
                        && patterns(&row[0]).iter().any(|it| fitting[it] > 1)
                };
                !common.contains(&row[0])
                    || (row[1] != "12" && is_rung() && !clued.contains(&row[0]))
            }),
        );
    }
}

#[test]
fn no_clue_or_caption_is_long_or_unfit_and_each_goes_with_its_words() {
    for language in LANGUAGES {
        let unfit = &first_cells(language, "unfit.txt") | &first_cells(language, "coarse.txt");
        assert_none(language, unfit.intersection(&first_cells(language, "common.txt")));
        let is_fit = |text: &str| {
            text.chars().count() <= 60 && !words_of(text).iter().any(|it| unfit.contains(it))
        };
        let (mut seen, clues) = (HashSet::new(), table(language, "clues.tsv"));
        assert_none(
            language,
            clues.iter().filter(|row| {
                !is_fit(&row[1]) || words_of(&row[1]).contains(&row[0]) || !seen.insert(&row[1])
            }),
        );
        let links = [table(language, "links.tsv"), table(language, "chain-links.tsv")].concat();
        assert_none(
            language,
            links.iter().filter(|row| {
                !is_fit(&row[2]) || !row[..2].iter().all(|end| words_of(&row[2]).contains(end))
            }),
        );
    }
}

#[test]
fn every_link_is_a_clued_puzzle_and_every_theme_fills_a_sheet() {
    for language in LANGUAGES {
        let run = |flags: String| {
            Folder::new().run(&format!("generate --language {language} {flags} --format json"))
        };
        let (links, themes) =
            (table(language, "links.tsv").len(), first_cells(language, "themes.tsv"));
        assert!(links >= 150 && themes.len() >= 8, "{language}");
        let linked = run(format!("--linked --clues --number {links}"));
        assert_eq!(linked.rows().len(), links, "{}", linked.err);
        for theme in themes {
            let sheet = run(format!("--theme {theme} --number 6"));
            assert_eq!(sheet.rows().len(), 6, "{theme}: {}", sheet.err);
        }
    }
}

#[test]
fn a_childs_puzzle_has_base_forms_for_ends() {
    for language in ["en", "fr", "de", "es"] {
        let forms = first_cells(language, "bases.tsv");
        let rows = Folder::new()
            .run(&format!(
                "generate --language {language} --age 9 --clues --number 12 --seed 1 --format json"
            ))
            .rows();
        assert_eq!(rows.len(), 12, "{language}");
        let ends = rows.iter().flat_map(|row| ["from", "to"].map(|end| row[end].as_str().unwrap()));
        assert_none(language, ends.filter(|end| forms.contains(*end)));
    }
}
