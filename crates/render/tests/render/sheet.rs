use wordladder_core::Puzzle;
use wordladder_render::{Error, PageSize, PrintOptions, Section, print_pdf};

use crate::{
    fixtures::{HIT_TO_COG, of_size, puzzle, with_ladder},
    pdf::{Page, read},
};

fn worksheet(puzzles: &[Puzzle], options: &PrintOptions) -> Result<Vec<u8>, Error> {
    print_pdf(&[Section::new("", puzzles.to_vec())], options).map_err(|error| match error {
        Error::InPuzzle { cause, .. } => *cause,
        other => other,
    })
}

fn pages(puzzles: &[Puzzle], options: &PrintOptions) -> Vec<Page> {
    read(&worksheet(puzzles, options).unwrap())
}

fn options(change: impl FnOnce(&mut PrintOptions)) -> PrintOptions {
    let mut options = PrintOptions::default();
    change(&mut options);
    options
}

fn titled(title: &str) -> PrintOptions {
    options(|options| options.title = Some(title.into()))
}

fn refusal(puzzles: &[Puzzle], options: &PrintOptions) -> String {
    worksheet(puzzles, options).unwrap_err().to_string()
}

#[test]
fn the_sheet_has_the_ends_and_only_the_key_has_the_answers() {
    let pages = pages(&[puzzle(HIT_TO_COG), puzzle("cat cot cog")], &PrintOptions::default());
    assert_eq!(pages.len(), 2);
    let expected = "Name Date Word ladders Get from the top word to the bottom word. \
        At each step, change one letter to make a new word. \
        1. 4 steps hit cog 2. 2 steps cat cog Page 1 of 1";
    assert_eq!(pages[0].text, expected.replace(' ', ""));
    assert_eq!(pages[0].rows().len(), 5 + 3);
    assert!(pages[1].says("Answer key"));
    assert!(pages[1].says("1. hit hot dot dog cog 4 steps"));
    assert!(pages[1].says("other answers exist (2 ladders in all) 2."));
    assert!(pages[1].says("2. cat cot cog 2 steps · easy · the only answer in the word list"));
}

#[test]
fn dates_and_par_over_common_words_are_on_sheet_and_key() {
    let mut puzzle = puzzle("cat cot cog");
    (puzzle.date, puzzle.par_over_common) = (Some("2027-02-28".into()), true);
    for page in pages(&[puzzle], &PrintOptions::default()) {
        assert!(page.says("2027-02-28"));
        assert!(page.says("common words only: rarer words may give a shorter ladder."));
    }
}

#[test]
fn rows_and_hints_follow_the_moves() {
    let mut puzzles = [with_ladder("cat cot coat oat tao")];
    puzzles[0].rules.moves = "change,resize,anagram".parse().unwrap();
    let mut options = PrintOptions::default();
    assert!(pages(&puzzles, &options)[0].paths("f").is_empty());

    options.hints = true;
    let sheet = pages(&puzzles, &options).remove(0);
    assert!(sheet.says("change, add or drop one letter, or rearrange the letters"));
    assert!(sheet.says("A black corner marks a letter to drop next."));
    let rows = sheet.rows();
    let letters: Vec<f32> = rows.iter().map(|row| (row[2] / row[3]).round()).collect();
    assert_eq!(letters, [3.0, 3.0, 4.0, 3.0, 3.0]);

    let marks = sheet.paths("f").into_iter().map(|corners| {
        let [x, y] = corners[0];
        let row = rows.iter().rposition(|row| row[1] <= y).unwrap();
        let shape = if corners.len() == 3 { "corner" } else { "shade" };
        (shape, row, ((x + 1.0 - rows[row][0]) / rows[row][3]) as usize)
    });
    let expected =
        [("shade", 1, 1), ("corner", 2, 0), ("shade", 2, 2), ("shade", 4, 0), ("shade", 4, 2)];
    assert_eq!(marks.collect::<Vec<_>>(), expected);
}

#[test]
fn letters_are_printed_as_they_are() {
    let ladders = ["maße muße", "ışık aşık", "γάτος γάμος", "ёлка ёлки", "ви́на ви́за"];
    let pages = pages(&ladders.map(puzzle), &titled(" Cafe\u{301}\n(σ) \\ Я "));
    for page in &pages {
        assert!(page.says("Café (σ) \\ Я"));
        ladders.iter().for_each(|ladder| assert!(page.says(ladder), "{ladder}: {}", page.text));
    }
}

#[test]
fn a_letter_that_the_font_lacks_is_named() {
    assert_eq!(
        refusal(&[puzzle("cat cot")], &titled("Week ☃")),
        "the font of printed pages lacks “☃” (U+2603), in “Week ☃”: it covers Latin, Greek, Cyrillic \
         and common symbols"
    );
    assert_eq!(
        worksheet(&[with_ladder("cat c猫t cot")], &PrintOptions::default()),
        Err(Error::MissingLetter { letter: '猫', text: "c猫t".into() })
    );
}

#[test]
fn every_row_is_on_its_page_writable_and_clear_of_the_others() {
    let sizes = (3..=8).flat_map(|letters| [3, 9, 4, 15, 6].map(|steps| (letters, steps)));
    let puzzles: Vec<Puzzle> = sizes.map(|(letters, steps)| of_size(letters, steps)).collect();
    for (paper, size) in [(PageSize::A4, [595.0, 842.0]), (PageSize::Letter, [612.0, 792.0])] {
        let pages = pages(&puzzles, &options(|options| options.paper = Some(paper)));
        assert_eq!(pages.iter().map(|page| page.rows().len()).sum::<usize>(), 6 * 42);
        for page in pages {
            assert_eq!(page.size.map(f32::round), size);
            let rows = page.rows();
            for (index, &[left, top, width, height]) in rows.iter().enumerate() {
                assert!(left > 36.0 && left + width < size[0] - 36.0);
                assert!(top > 120.0 && top + height < size[1] - 45.0 && height > 25.9);
                for &[x, y, w, h] in &rows[..index] {
                    assert!(x + w < left || left + width < x || y + h < top || top + height < y);
                }
            }
        }
    }
}

#[test]
fn large_ladders_shrink_until_they_cannot() {
    for (paper, letters, steps) in [(PageSize::A4, 36, 38), (PageSize::Letter, 37, 35)] {
        let options = options(|options| options.paper = Some(paper));
        assert_eq!(pages(&[of_size(letters, steps)], &options)[0].rows().len(), steps + 1);
        assert_eq!(
            refusal(&[of_size(3, 3), of_size(3, 60)], &options),
            format!(
                "the ladder from “wwa” to “wwa” has 60 steps, and this page has room for {steps}: \
                 choose a shorter one"
            )
        );
        assert!(worksheet(&[of_size(3, steps + 1)], &options).is_err());
        assert_eq!(
            worksheet(&[of_size(letters + 1, 1)], &options),
            Err(Error::WordTooWide {
                word: "w".repeat(letters) + "b",
                letters: letters + 1,
                limit: letters
            })
        );
    }
}

#[test]
fn a_shrunk_ladder_does_not_shrink_the_others() {
    let pages = pages(&[of_size(4, 30), of_size(4, 4)], &PrintOptions::default());
    assert_eq!([0, 1].map(|page| pages[page].rows()[0][3].round()), [17.0, 45.0]);
}

#[test]
fn long_titles_wrap_until_they_cannot() {
    let puzzles = [puzzle("cat cot")];
    assert!(pages(&puzzles, &titled(&"spelling ".repeat(24)))[0].says(&"spelling".repeat(24)));
    assert!(pages(&puzzles, &titled(" \t"))[0].says("Word ladders"));
    for title in ["spelling ".repeat(40), "w".repeat(100), "a ".repeat(100_000)] {
        let message = refusal(&puzzles, &titled(&title));
        assert_eq!(message, "the title does not fit on 3 lines: shorten it");
    }
}

#[test]
fn a_long_key_runs_over_pages_and_misses_no_puzzle() {
    let pages = pages(&vec![puzzle("cat cot cog"); 40], &PrintOptions::default());
    let key: Vec<&Page> = pages.iter().skip_while(|page| page.says("Name Date")).collect();
    assert_eq!(key.len(), 3);
    assert!(key[2].says("Answer key, page 3 of 3"));
    for number in 1..=40 {
        assert!(key.iter().any(|page| page.says(&format!("{number}. cat cot cog"))));
    }
}

#[test]
fn the_number_of_puzzles_is_limited() {
    let options = PrintOptions::default();
    assert_eq!(refusal(&[], &options), "a PDF takes from 1 to 1,000 puzzles, not 0");
    assert_eq!(
        refusal(&vec![puzzle("cat cot"); 1_001], &options),
        "a PDF takes from 1 to 1,000 puzzles, not 1,001"
    );
}

#[test]
fn an_emptied_puzzle_is_refused() {
    let mut puzzle = puzzle("cat cot");
    puzzle.ladder.clear();
    assert_eq!(worksheet(&[puzzle], &PrintOptions::default()), Err(Error::NoLadder));
}

#[test]
fn the_same_puzzles_give_the_same_bytes() {
    let make = || worksheet(&[puzzle(HIT_TO_COG)], &titled("Week 3")).unwrap();
    assert_eq!(make(), make());
    assert!(!String::from_utf8_lossy(&make()).contains("CreationDate"));
}

#[test]
fn paper_parses_by_name() {
    assert_eq!(["A4", "letter"].map(str::parse), [Ok(PageSize::A4), Ok(PageSize::Letter)]);
    let message = "legal".parse::<PageSize>().unwrap_err().to_string();
    assert_eq!(message, "“legal” is not a paper size: use a4, letter, 6x9, 8x10 or a5");
}
