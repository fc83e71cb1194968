use wordladder_core::{Puzzle, PuzzleKind, settings};
use wordladder_render::{Error, Layout, PrintOptions, print_pdf};

use crate::{
    fixtures::{HIT_TO_COG, of_size, puzzle, with_ladder},
    printing::{clued, options, pages, plain, refusal, section},
};

#[test]
fn a_clued_ladder_has_a_page_and_one_answer() {
    let pages = pages(&vec![clued(puzzle(HIT_TO_COG), "Clue"); 2], &plain("sheet"));
    assert_eq!(pages.len(), 3);
    assert!(pages[1].says("2. 4 steps Make a HIT of the COG hit Clue 2 Clue 3 Clue 4 cog Page"));
    assert!(pages[2].says("hit hot dot dog cog") && !pages[2].says("other answers"));

    let mut partly = clued(puzzle(HIT_TO_COG), "Clue");
    partly.clues[2] = None;
    assert!(self::pages(&[partly], &plain("sheet"))[1].says("other answers exist (2 ladders"));
}

#[test]
fn rungs_say_what_to_do_with_hints_or_mixed_moves() {
    let mut mixed = with_ladder("cat cot coat oat tao too");
    assert!(!pages(&[puzzle("cat cot")], &plain("sheet"))[0].says("Change"));
    mixed.rules.moves = "change,resize,anagram".parse().unwrap();
    let middle = "Add a letter Drop a letter Rearrange the letters too";
    let sheet = pages(&[mixed.clone()], &plain("sheet")).remove(0);
    assert!(sheet.says(&format!("cat Change one letter {middle} Change one letter")));
    let sheet = pages(&[mixed], &options("sheet", |it| it.hints = true)).remove(0);
    assert!(sheet.says(&format!("cat Change the second letter {middle}")));

    let long = with_ladder("aaaaaaaaaa baaaaaaaaa baaaaaaaba baaaaaaabb");
    let sheet = pages(&[long], &options("sheet", |it| it.hints = true)).remove(0);
    assert!(
        sheet.says("Change the first letter Change letter 9 baaaaaaabb Change the last letter")
    );
}

#[test]
fn a_chain_claims_no_par() {
    let mut chain = puzzle("cat cot cog");
    chain.kind = PuzzleKind::Chain;
    for layout in ["sheet", "book", "card"] {
        for page in pages(&[chain.clone(), chain.clone()], &plain(layout)) {
            for claim in ["easy", "Easy", "only answer", "fewest"] {
                assert!(!page.says(claim), "{layout}: {}", page.text);
            }
        }
    }
}

#[test]
fn everything_stays_on_the_page_and_clear_of_the_boxes() {
    let sizes = [(3, 3), (8, 3), (3, 12), (8, 10)].map(|(letters, steps)| of_size(letters, steps));
    let clue = "A rather long clue, which goes on until it has sixty letters";
    let puzzles = [sizes.clone(), sizes.map(|puzzle| clued(puzzle, clue))].concat();
    for layout in ["sheet", "book", "card"] {
        for (paper, hints) in ["a4", "letter", "6x9", "8x10", "a5"]
            .into_iter()
            .flat_map(|it| [(it, false), (it, true)])
        {
            let options = options(layout, |it| (it.paper, it.hints) = (paper.parse().ok(), hints));
            for page in pages(&puzzles, &options) {
                let is_within = |[x, y]: [f32; 2]| {
                    (40.9..page.size[0] - 40.9).contains(&x)
                        && (32.0..page.size[1] - 32.0).contains(&y)
                };
                let corners = page.paths("S").concat();
                assert!(
                    corners.into_iter().chain(page.starts()).all(is_within),
                    "{layout} {paper}"
                );
                // A card's frame is the first outline. Only the two ends have text in their boxes.
                let rows = page.rows().split_off(usize::from(layout == "card"));
                let has_text = |&&[left, top, width, height]: &&[f32; 4]| {
                    let inside = |&[x, y]: &[f32; 2]| {
                        x > left && x < left + width && y > top && y < top + height
                    };
                    page.starts().iter().any(inside)
                };
                if page.says("steps") && !page.says("How to play") {
                    let ladders = page.text.matches("steps").count().min(rows.len());
                    assert_eq!(
                        rows.iter().filter(has_text).count(),
                        2 * ladders,
                        "{layout} {paper}"
                    );
                }
            }
        }
    }
}

#[test]
fn per_page_is_kept_or_refused() {
    let puzzles = vec![puzzle(HIT_TO_COG); 45];
    let per_page = |count| options("sheet", |it| it.per_page = Some(count));
    let rows: Vec<_> =
        pages(&puzzles[..7], &per_page(3)).iter().map(|page| page.rows().len()).collect();
    assert_eq!(rows, [15, 15, 5, 0]);
    assert_eq!(
        refusal(&puzzles, &per_page(usize::MAX)),
        "a page has room for 25 of these puzzles, not 45: use `per_page = \"25\"`"
    );
}

#[test]
fn capitals_keep_one_letter_to_a_box() {
    let puzzles = ["maße muße", "kır kir", "ŉa ŉé"].map(puzzle);
    for page in pages(&puzzles, &options("sheet", |it| it.capitals = true)) {
        for words in ["MAẞE MUẞE", "KIR KİR", "ŉA ŉÉ"] {
            assert!(page.says(words), "{}", page.text);
        }
    }
}

#[test]
fn options_are_checked_with_no_puzzles() {
    for layout in ["sheet", "book", "card"] {
        let titled = |title: &str| options(layout, |it| it.title = Some(title.into()));
        let typed = "\u{feff}“Tom’s”\u{200b} — ½ & ⅓…\u{202e}\u{7} (№\u{202f}1)‼\u{fe0f} 5′ €";
        assert!(
            pages(&[puzzle("cat cot")], &titled(typed))[0].says("“Tom’s” — ½ & ⅓… (№ 1)‼ 5′ €")
        );
        assert!(matches!(titled("字").check(), Err(Error::MissingLetter { letter: '字', .. })));
        assert_eq!(titled(&"long ".repeat(90)).check(), Err(Error::TitleTooLong { lines: 3 }));
        assert!(options(layout, |it| it.per_page = Some(0)).check().is_err());
        assert_eq!(options(layout, |it| it.puzzle = Some(1)).check().is_ok(), layout == "card");
        assert_eq!(options(layout, |it| it.per_page = Some(2)).check().is_ok(), layout != "card");
    }
    assert!("poster".parse::<Layout>().unwrap_err().to_string().ends_with("script, book or card"));
}

#[test]
fn text_that_cannot_fit_is_refused() {
    let too_long = Error::TextTooLong { from: "hit".into(), to: "cog".into() };
    for clue in ["w".repeat(200), "word ".repeat(190), "a ".repeat(100_000)] {
        let options = options("sheet", |it| it.paper = "a5".parse().ok());
        let printed = print_pdf(&section(&[clued(puzzle(HIT_TO_COG), &clue)]), &options);
        assert_eq!(
            printed.err(),
            Some(Error::InPuzzle { number: 1, cause: too_long.clone().into() })
        );
    }
}

#[test]
fn a_coarse_answer_is_refused_unless_the_user_wrote_it() {
    let coarse = |ladder| {
        let mut puzzle = with_ladder(ladder);
        puzzle.coarse = true;
        [puzzle]
    };
    let message = refusal(&coarse("ship shit spit"), &plain("sheet"));
    assert!(message.starts_with("puzzle 1: the answer from “ship” to “spit” needs a coarse word"));
    assert!(message.contains("`common`") && !message.contains("shit"));
    let allowed = options("sheet", |it| it.allow_coarse = true);
    assert!(pages(&coarse("ship shit spit"), &allowed)[1].says("ship shit spit"));
    assert!(pages(&coarse("shit ship slip"), &plain("sheet"))[1].says("shit ship slip"));
}

#[test]
fn options_are_filled_by_name() {
    let fill = |json: &str| settings::fill::<PrintOptions>(serde_json::from_str(json).unwrap());
    let options = fill(r#"{"layout": "BOOK", "per_page": 2, "hints": null}"#).unwrap();
    assert_eq!((options.layout, options.per_page, options.hints), (Layout::Book, Some(2), false));
    for (name, value) in
        [("perPage", "2"), ("allow_coarse", "true"), ("title", "3"), ("paper", "\"legal\"")]
    {
        assert_eq!(
            fill(&format!(r#"{{"hints": true, "{name}": {value}}}"#)).unwrap_err().name,
            name
        );
    }
}

#[test]
fn symbols_are_printed_in_titles_and_clues() {
    let symbols = "← → ↔ ⇒ ♭ ♯ ♮ ♪ ♫ ♠ ♥ ★ ✓ ● ≠ ≤ ∞ √ − H₂O";
    for age in [None, "7".parse().ok()] {
        let mut puzzle = clued(puzzle("cat cot cog"), symbols);
        puzzle.rules.age = age;
        let sheet = pages(&[puzzle], &options("sheet", |it| it.title = Some("B♭ → Ω".into())));
        assert!(sheet[0].says("B♭ → Ω") && sheet[0].says(symbols), "{}", sheet[0].text);
    }
}

#[test]
fn mixed_clues_are_all_there_and_none_is_in_its_place() {
    let puzzles = ["cat cot cog dog", "hit hot dot dog cog", "cold cord card ward warm worm"];
    for layout in ["sheet", "book", "card"] {
        for (ladder, hints) in puzzles.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            let options = options(layout, |it| (it.mixed_clues, it.hints) = (true, hints));
            let puzzle = clued(with_ladder(ladder), "Clue");
            let expected: Vec<u32> = (2..=puzzle.steps() as u32).collect();
            let text: String =
                pages(&[puzzle], &options).into_iter().map(|page| page.text).collect();
            let numbers = text.split("•Clue").skip(1).map(|rest| rest[..1].parse().unwrap());
            let mut found: Vec<u32> = numbers.collect();
            assert!(
                found.iter().zip(&expected).all(|(a, b)| a != b) && text.contains("outoforder")
            );
            found.sort_unstable();
            assert_eq!(found, expected);
        }
    }
    let unclued = refusal(&[puzzle("cat cot")], &options("sheet", |it| it.mixed_clues = true));
    assert!(unclued.starts_with("these puzzles have no clues to mix"));
}

#[test]
fn a_clued_chain_hides_its_last_word_unless_the_caption_names_it() {
    let sheet = |caption: Option<&str>| {
        let mut chain = clued(with_ladder("cat cot cog"), "Clue");
        (chain.kind, chain.caption) = (PuzzleKind::Chain, caption.map(Into::into));
        pages(&[chain], &plain("sheet")).remove(0)
    };
    for caption in [None, Some("Turn the COGS")] {
        assert!(sheet(caption).says("cat Clue 2 Clue 3 Page") && sheet(caption).says("Start from"));
    }
    assert!(sheet(Some("Make a COG!")).says("cat Clue 2 cog Page"));
}

#[test]
fn large_print_has_no_type_under_16_points() {
    let sizes = [(3, 3), (5, 6), (7, 4)].map(|(letters, steps)| of_size(letters, steps));
    let mut puzzles =
        [sizes.clone(), sizes.map(|it| clued(it, "A clue of the usual length"))].concat();
    puzzles.iter_mut().for_each(|puzzle| puzzle.date = Some("2027-09-28".into()));
    for layout in ["sheet", "book", "card"] {
        for paper in [None, Some("a4"), Some("letter"), Some("8x10")] {
            let options = options(layout, |it| {
                (it.large_print, it.hints, it.author) = (true, true, Some("Ann Author".into()));
                it.paper = paper.map(|name| name.parse().unwrap());
            });
            for page in pages(&puzzles, &options) {
                assert!(page.numbers("Tf").all(|size| size >= 16.0), "{layout}: {}", page.text);
            }
        }
    }
}

#[test]
fn a_sheet_for_age_7_has_type_for_early_readers_and_large_prompts() {
    let mut chain = with_ladder("cat cot cog dog dig big bag bat hat hot");
    let options = options("sheet", |it| it.hints = true);
    let fonts = |chain: &Puzzle| {
        let bytes = print_pdf(&section(std::slice::from_ref(chain)), &options).unwrap();
        ["LadderReading", "NotoSans"].map(|name| String::from_utf8_lossy(&bytes).contains(name))
    };
    assert_eq!(fonts(&chain), [false, true]);
    chain.rules.age = "7".parse().ok();
    assert_eq!(fonts(&chain), [true, false]);
    let sheet = pages(&[chain.clone(), chain], &options).remove(0);
    // All but the counts of steps and the page's number.
    assert!(sheet.numbers("Tf").filter(|&size| size < 14.0).count() <= 3);
    assert!(sheet.says("Change the first letter"));
}

#[test]
fn a_page_says_when_par_is_over_the_users_own_list() {
    for layout in ["sheet", "book", "card"] {
        let says = |list: Option<&str>, kind| {
            let mut puzzle = puzzle("cat cot cog");
            (puzzle.list, puzzle.kind) = (list.map(Into::into), kind);
            pages(&[puzzle], &plain(layout))
                .iter()
                .filter(|page| page.says("own word list"))
                .count()
        };
        assert_eq!(says(Some("1f"), PuzzleKind::Shortest), 1 + usize::from(layout == "sheet"));
        assert_eq!(says(Some("1f"), PuzzleKind::Chain) + says(None, PuzzleKind::Shortest), 0);
    }
    let mut familiar = puzzle("cat cot cog");
    familiar.rules.top = Some(500);
    assert!(pages(&[familiar], &plain("sheet"))[0].says("own word list"));
}
