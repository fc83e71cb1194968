use wordladder_core::{Puzzle, PuzzleKind, settings};
use wordladder_render::{Error, Layout, PrintOptions, Section, print_pdf, print_svg};

use crate::{
    fixtures::{HIT_TO_COG, of_size, puzzle, with_ladder},
    pdf::{Page, read},
};

fn options(layout: &str, change: impl FnOnce(&mut PrintOptions)) -> PrintOptions {
    let mut options = PrintOptions::default();
    options.layout = layout.parse().unwrap();
    change(&mut options);
    options
}

fn plain(layout: &str) -> PrintOptions {
    options(layout, |_| ())
}

fn section(puzzles: &[Puzzle]) -> [Section; 1] {
    [Section::new("", puzzles.to_vec())]
}

fn pages(puzzles: &[Puzzle], options: &PrintOptions) -> Vec<Page> {
    read(&print_pdf(&section(puzzles), options).unwrap())
}

fn refusal(puzzles: &[Puzzle], options: &PrintOptions) -> String {
    print_pdf(&section(puzzles), options).unwrap_err().to_string()
}

fn clued(mut puzzle: Puzzle, clue: &str) -> Puzzle {
    puzzle.clues = (1..=puzzle.ladder.len()).map(|at| Some(format!("{clue} {at}"))).collect();
    puzzle.caption = Some("Make a HIT of the COG".into());
    puzzle
}

#[test]
fn a_clued_ladder_has_a_page_and_one_answer() {
    let pages = pages(&vec![clued(puzzle(HIT_TO_COG), "Clue"); 2], &plain("sheet"));
    assert_eq!(pages.len(), 3);
    assert!(pages[1].says("2. 4 steps Make a HIT of the COG hit Clue 1 Clue 2 Clue 3 Clue 4 cog"));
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
fn a_book_has_its_parts_where_the_contents_say() {
    let sections = [("easy", 5), ("tricky ones", 8), ("", 1)];
    let sections =
        sections.map(|(name, count)| Section::new(name, vec![puzzle(HIT_TO_COG); count]));
    let options = options("book", |it| it.title = Some("Rungs".into()));
    let pages = read(&print_pdf(&sections, &options).unwrap());
    assert_eq!(pages.len(), 16);
    assert!(pages.iter().all(|page| page.size == [432.0, 648.0]));
    assert!(!pages.iter().any(|page| page.says("Date") || page.says("accept")));
    let expected = [
        (1, "Rungs 14 puzzles, with answers"),
        (3, "Contents How to play 4 Easy 5 Tricky ones 9 Part 3 13 Answers 15"),
        (4, "cold cord card ward warm"),
        (5, "Easy Puzzles 1 to 5"),
        (6, "Rungs 1 Easy · 4 steps hit cog"),
        (9, "Tricky ones Puzzles 6 to 13"),
        (11, "Tricky ones 10 Easy · 4 steps hit cog"),
        (13, "Part 3 Puzzle 14"),
        (15, "Answers Puzzles 1 to 14"),
        (16, "your ladder is right too. Easy 1. hit hot dot dog cog one of 2 ways"),
    ];
    for (number, text) in expected {
        assert!(pages[number - 1].says(text), "{number}: {}", pages[number - 1].text);
    }
    assert_eq!([&pages[1].text, &pages[7].text], [""; 2]);
    // The gutter changes sides.
    assert_eq!(pages[10].rows()[0][0].round() - pages[9].rows()[0][0].round(), 21.0);
    assert!(pages[9].text.ends_with("cog10") && pages[10].text.ends_with("cog11"));
}

#[test]
fn everything_stays_on_the_page_and_clear_of_the_boxes() {
    let sizes = [(3, 3), (8, 3), (3, 12), (8, 12)].map(|(letters, steps)| of_size(letters, steps));
    let clue = "A rather long clue, which goes on until it has sixty letters";
    let puzzles = [sizes.clone(), sizes.map(|puzzle| clued(puzzle, clue))].concat();
    for layout in ["sheet", "book", "card"] {
        for (paper, hints) in
            ["a4", "letter", "6x9", "a5"].into_iter().flat_map(|it| [(it, false), (it, true)])
        {
            let options = options(layout, |it| (it.paper, it.hints) = (paper.parse().ok(), hints));
            for page in pages(&puzzles, &options) {
                let is_within = |[x, y]: [f32; 2]| {
                    (41.9..page.size[0] - 41.9).contains(&x)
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
fn a_card_has_the_answer_to_the_one_before() {
    let mut puzzles = [puzzle(HIT_TO_COG), puzzle("cat cot cog"), puzzle("pig pin pen")];
    puzzles[1].date = Some("2027-03-01".into());
    let all = pages(&puzzles, &plain("card"));
    assert!(all.iter().all(|page| page.size[0].round() == 241.0));
    assert!(!all[0].says("Answer") && !all[0].says("hot"));
    assert!(
        all[1].says("No. 2") && all[1].says("Answer to No. 1 hit hot dot dog cog Other answers")
    );
    assert!(all[2].text.ends_with("Answerfor1March2027catcotcog"));

    let pick = |number| options("card", |it| it.puzzle = Some(number));
    let picked = pages(&puzzles, &pick(3));
    assert_eq!((picked.len(), &picked[0].text), (1, &all[2].text));
    for number in [0, 4] {
        let expected =
            format!("there is no puzzle {number}: use `puzzle` with a number from 1 to 3");
        assert_eq!(refusal(&puzzles, &pick(number)), expected);
    }
}

#[test]
fn an_svg_card_stands_alone_and_keeps_text_as_text() {
    let two = section(&vec![clued(puzzle("cat cot cog"), "</text><a href=\"x\"> &"); 2]);
    let options = options("card", |it| (it.puzzle, it.title) = (Some(2), Some("<Q&A>".into())));
    let svg = print_svg(&two, &options).unwrap();
    let tree = roxmltree::Document::parse(&svg).unwrap();
    let named = |name| tree.descendants().filter(move |node| node.has_tag_name(name));
    assert_eq!(named("title").next().unwrap().text(), Some("<Q&A>"));
    assert!(named("text").any(|node| node.text().unwrap().starts_with("</text><a")));
    assert!(named("use").count() > 100 && named("a").count() == 0);
    for glyph in named("use") {
        let target = glyph.attribute(("http://www.w3.org/1999/xlink", "href")).unwrap();
        assert!(named("path").any(|path| path.attribute("id") == target.strip_prefix('#')));
    }
    let refusal = |layout| print_svg(&two, &plain(layout)).unwrap_err().to_string();
    assert!(refusal("card").starts_with("an SVG picture holds one card, not 2: use `puzzle`"));
    assert_eq!(refusal("book"), "only a card can be an SVG picture: use `layout = \"card\"`");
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
    assert!("poster".parse::<Layout>().unwrap_err().to_string().ends_with("sheet, book or card"));
}

#[test]
fn a_books_title_breaks_before_its_subtitle() {
    let lines = |title: &str| {
        let options = options("book", |it| it.title = Some(title.into()));
        pages(&[puzzle("cat cot")], &options)[0].starts().len()
    };
    assert_eq!(lines("Up: Down"), lines("Up Down") + 1);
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
fn a_card_can_be_picked_from_more_puzzles_than_a_pdf_takes() {
    let years = vec![puzzle("cat cot cog"); 1_100];
    assert!(pages(&years, &options("card", |it| it.puzzle = Some(1_100)))[0].says("No. 1100"));
    assert!(refusal(&years, &plain("card")).ends_with("1,000 puzzles, not 1,100"));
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
