//! Pages for chains of sounds and of chunks.

use wordladder_core::{Puzzle, PuzzleKind};

use crate::{
    fixtures::with_ladder,
    pdf::Page,
    printing::{clued, options, pages, plain, refusal},
};

fn chain(ladder: &str, moves: &str) -> Puzzle {
    let mut chain = with_ladder(ladder);
    (chain.kind, chain.rules.moves) = (PuzzleKind::Chain, moves.parse().unwrap());
    chain
}

fn hinted(chain: Puzzle) -> Page {
    pages(&[chain], &options("sheet", |it| it.hints = true)).remove(0)
}

/// How many boxes each run of boxes has.
fn boxes(page: &Page) -> Vec<f32> {
    page.rows().iter().map(|row| (row[2] / row[3]).round()).collect()
}

fn curves(page: &Page) -> usize {
    page.paths("S").iter().filter(|points| points.len() > 4).count()
}

#[test]
fn a_dictated_chain_has_a_box_for_each_sound_and_shows_only_its_first_word() {
    let pages = pages(&[chain("chip ship sip slip", "sound")], &plain("sheet"));
    assert_eq!(boxes(&pages[0]), [3.0, 3.0, 3.0, 4.0]);
    assert!(pages[0].says("Listen to each word") && pages[0].says("drop one sound"));
    assert!(pages[0].says("3 steps chip Change one sound Change one sound Add a sound Page"));
    assert!(!pages[0].says("letter"));
    assert!(pages[1].says("chip ship sip slip") && !pages[1].says("other answers"));
}

#[test]
fn a_split_spelling_has_one_box_and_a_curve_to_its_e() {
    let pages = pages(&[chain("cakes cake cape cap", "sound")], &plain("sheet"));
    assert_eq!((boxes(&pages[0]), curves(&pages[0])), (vec![3.0, 1.0, 3.0, 3.0, 3.0], 3));
    assert!(pages[0].says("A curve joins two letters") && pages[0].says("steps cakes"));
    assert!(pages[1].says("cakes cake cape cap"));
}

#[test]
fn instructions_name_sounds_and_shade_their_boxes() {
    let sheet = hinted(chain("chip ship shop hop hot pot spot sot", "sound"));
    let expected = "Change the first sound Change the middle sound Change the first sound \
        Change the last sound Change the first sound Add a sound at the start Drop a sound in the middle";
    assert!(sheet.says(expected), "{}", sheet.text);
    assert_eq!(sheet.paths("f").iter().map(Vec::len).collect::<Vec<_>>(), [4, 4, 4, 4, 4, 4, 3]);

    assert!(hinted(chain("pain pane", "sound")).says("Keep the sounds, change the spelling"));
    let respelt = hinted(chain("back bake", "sound"));
    assert!(respelt.says("Change the middle sound, and change a spelling"));
    assert_eq!(respelt.paths("f").len(), 2);
}

#[test]
fn each_step_of_a_typed_chain_says_which_kind_it_is() {
    let sheet =
        pages(&[chain("chat cat car scar", "change,resize,sound")], &plain("sheet")).remove(0);
    assert!(sheet.says("Each rung says what to do"));
    assert!(sheet.says("Change one sound Change one letter Add a sound"), "{}", sheet.text);
}

#[test]
fn a_word_with_no_known_sounds_keeps_its_chain_to_letters() {
    let sheet = hinted(chain("chip ship shzp", "change,sound"));
    assert_eq!(boxes(&sheet), [4.0; 3]);
    assert!(sheet.says("first sound Change the third letter") && !sheet.says("holds one sound"));
}

#[test]
fn instructions_name_chunks() {
    let sheet = hinted(chain("motion nation station stations", "chunk"));
    assert!(sheet.says("a chunk of up to three letters"));
    let expected = "Change two letters at the start Swap one letter for two letters at the start \
        stations Add a letter";
    assert!(sheet.says(expected), "{}", sheet.text);
    let sheet = hinted(chain("stamp stamped stamp", "chunk"));
    assert!(sheet.says("Add two letters at the end stamp Drop two letters at the end"));
}

#[test]
fn a_step_is_named_where_accents_do_not_count() {
    let mut puzzle = with_ladder("pâte pète fete");
    puzzle.rules.ignore_accents = true;
    assert!(hinted(puzzle).says("Change the second letter fete Change the first letter"));
}

fn term() -> Vec<Puzzle> {
    let chain = chain("sack snack snake stake take tape tip chip chimp champ", "sound");
    let lesson = |name: &str| {
        let mut chain = chain.clone();
        chain.lesson = Some(name.into());
        vec![chain; 3]
    };
    [lesson("sh and ch"), lesson("2")].concat()
}

#[test]
fn a_term_has_a_lesson_to_a_page() {
    for (layout, hints) in [("sheet", false), ("sheet", true), ("script", false)] {
        for paper in ["a4", "letter"] {
            let options = options(layout, |it| (it.hints, it.paper) = (hints, paper.parse().ok()));
            let pages = pages(&term(), &options);
            assert!(pages[0].says("Word ladders sh and ch") && pages[0].says("3."));
            assert_eq!(pages[0].says("Add a sound"), hints || layout == "script");
            assert!(pages[1].says("Word ladders Lesson 2"), "{layout} {paper} {hints}");
            assert!(pages[1].says("6.") && pages[1].says("age 2 of 2"));
        }
    }
}

#[test]
fn a_script_has_the_tiles_each_word_its_change_and_its_answer() {
    let script = pages(&[chain("pop hop hope", "sound")], &plain("script"));
    assert_eq!(script.len(), 1);
    let expected = "1. Tiles h o o_e p p pop Build the word p·o·p \
        hop Change the first sound: p → h h·o·p hope Change the middle sound: o → o_e h·o_e·p";
    assert!(script[0].says(expected), "{}", script[0].text);

    let clued = [clued(with_ladder("cat cot cog"), "Clue")];
    assert!(
        pages(&clued, &plain("script"))[0].says("cot Change the second letter: a → o Clue 2 c·o·t")
    );
    assert!(
        refusal(&clued, &options("script", |it| it.mixed_clues = true)).contains("can mix them")
    );
}

#[test]
fn a_long_script_runs_over_pages_in_large_print() {
    let long = chain(&["cat cot"; 40].join(" "), "change");
    let pages = pages(&[long], &options("script", |it| it.large_print = true));
    let rows = pages.iter().map(|page| page.text.matches("Changethesecond").count());
    assert_eq!(rows.sum::<usize>(), 79);
    for page in &pages {
        assert!(page.starts().iter().all(|&[_, y]| y < page.size[1] - 30.0));
        assert!(page.numbers("Tf").all(|size| size >= 16.0));
    }
}
