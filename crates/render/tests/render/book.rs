//! A book, held to what print-on-demand services ask. Each rule is read from the PDF itself.

use lopdf::{Dictionary, Document, Object};
use wordladder_core::Puzzle;
use wordladder_render::{Section, print_pdf};

use crate::{
    fixtures::{HIT_TO_COG, of_size, puzzle},
    pdf::{Page, read},
    printing::{clued, options, pages, plain, refusal, section},
};

/// The width of a space, which leaves no ink, in thousandths of an em.
const SPACE: f32 = 260.0;

fn varied(count: usize) -> Vec<Puzzle> {
    (0..count).map(|at| of_size(3 + at % 3, 3 + at * 7 % 5)).collect()
}

/// The left, top, right and bottom of all that a page draws. Text is as wide as its font says.
fn ink(pdf: &Document, page: &Page) -> [f32; 4] {
    let resolved = |object| pdf.dereference(object).unwrap().1;
    let resources = pdf.get_dictionary(pdf.get_pages()[&1]).unwrap().get(b"Resources").unwrap();
    let fonts = resolved(resources).as_dict().unwrap().get(b"Font").unwrap().as_dict().unwrap();
    let mut points = [page.paths("S"), page.paths("f")].concat().concat();
    let (mut pen, mut size, mut widths) = ([0.0; 2], 0.0, &Vec::new());
    for operation in &page.operations {
        let number = |at: usize| operation.operands[at].as_float().unwrap();
        match operation.operator.as_str() {
            "Tm" => pen = [number(4), number(5)],
            "Tf" => {
                let font = resolved(fonts.get(operation.operands[0].as_name().unwrap()).unwrap());
                let glyphs = resolved(&array(font.as_dict().unwrap(), "DescendantFonts")[0]);
                widths = array(glyphs.as_dict().unwrap(), "W")[1].as_array().unwrap();
                size = number(1);
            }
            "TJ" => {
                points.push([pen[0], pen[1] - size]);
                for item in operation.operands[0].as_array().unwrap() {
                    let width = |code: &[u8]| {
                        widths[usize::from(u16::from_be_bytes([code[0], code[1]]))]
                            .as_float()
                            .unwrap()
                    };
                    let advances = match item {
                        Object::String(codes, _) => codes.chunks(2).map(width).collect(),
                        shift => vec![-shift.as_float().unwrap()],
                    };
                    for advance in advances {
                        pen[0] += size / 1000.0 * advance;
                        points.extend((advance != SPACE).then_some([pen[0], pen[1] + size / 4.0]));
                    }
                }
            }
            _ => {}
        }
    }
    points.into_iter().fold([f32::MAX, f32::MAX, 0.0, 0.0], |[left, top, right, bottom], [x, y]| {
        [left.min(x), top.min(y), right.max(x), bottom.max(y)]
    })
}

fn array<'a>(dictionary: &'a Dictionary, key: &str) -> &'a Vec<Object> {
    dictionary.get(key.as_bytes()).unwrap().as_array().unwrap()
}

#[test]
fn every_book_meets_the_rules_of_printers() {
    let clue = "A rather long clue, which goes on until it has sixty letters";
    let clued: Vec<_> = varied(7).into_iter().map(|puzzle| clued(puzzle, clue)).collect();
    let books = [vec![varied(1)], vec![varied(30)], vec![varied(70), clued]];
    let papers = ["6x9", "a5", "8x10", "a4", "letter"].map(|paper| (paper, false));
    for (paper, large_print) in papers.into_iter().chain([("8x10", true), ("letter", true)]) {
        let options = options("book", |it| {
            (it.paper, it.large_print) = (paper.parse().ok(), large_print);
            it.title =
                Some("Égayé: a title that goes on for longer than a running head can".into());
            it.author = Some("Ann Author".into());
        });
        for book in &books {
            let sections =
                Vec::from_iter(book.iter().map(|its| Section::new("Ägypten", its.clone())));
            let bytes = print_pdf(&sections, &options).unwrap();
            let (pdf, pages) = (Document::load_mem(&bytes).unwrap(), read(&bytes));
            assert!((24..=828).contains(&pages.len()) && pages.len().is_multiple_of(2));
            for (number, page) in (1..).zip(&pages) {
                let ([left, top, right, bottom], [width, height]) = (ink(&pdf, page), page.size);
                let [inner, outer] =
                    if number % 2 == 1 { [left, width - right] } else { [width - right, left] };
                let place = format!("{paper}, page {number}");
                assert!(inner >= 63.0 && outer >= 36.0, "{place}: {inner} {outer}");
                assert!(top >= 36.0 && height - bottom >= 36.0, "{place}: {top} {bottom}");
                assert!(page.numbers("w").all(|thickness| thickness >= 0.75), "{place}");
                let least = if large_print { 16.0 } else { 7.0 };
                assert!(page.numbers("Tf").all(|size| size >= least), "{place}");
            }
            let fonts = pdf.objects.values().filter_map(|object| object.as_dict().ok());
            let fonts: Vec<_> = fonts.filter(|font| font.has_type(b"FontDescriptor")).collect();
            assert!(fonts.len() == 2 && fonts.iter().all(|font| font.has(b"FontFile2")));
        }
    }
}

#[test]
fn a_book_has_its_parts_where_the_contents_say() {
    let sections = [("easy", 25), ("tricky ones", 28), ("", 1)];
    let sections =
        sections.map(|(name, count)| Section::new(name, vec![puzzle(HIT_TO_COG); count]));
    let options =
        options("book", |it| (it.title, it.author) = (Some("Rungs".into()), Some("Ann".into())));
    let pages = read(&print_pdf(&sections, &options).unwrap());
    assert!(pages.iter().all(|page| page.size == [432.0, 648.0]));
    assert!(!pages.iter().any(|page| page.says("Date") || page.says("accept")));
    let expected = [
        (1, "Rungs Ann 54 puzzles, with answers"),
        (2, "Rungs Copyright © Ann Made with wordladder. Its English words come from SCOWL"),
        (3, "Contents How to play 4 Easy 5 Tricky ones 13 Part 3 21 Answers 23"),
        (4, "cold cord card ward warm"),
        (5, "Easy Puzzles 1 to 25"),
        (6, "Rungs 1 Easy · 4 steps hit cog"),
        (13, "Tricky ones Puzzles 26 to 53"),
        (15, "Tricky ones 30 Easy · 4 steps hit cog"),
        (21, "Part 3 Puzzle 54"),
        (23, "Answers Puzzles 1 to 54"),
        (24, "your ladder is right too. Easy 1. hit hot dot dog cog one of 2 ways"),
    ];
    for (number, text) in expected {
        assert!(pages[number - 1].says(text), "{number}: {}", pages[number - 1].text);
    }
    assert!(pages[13].text.ends_with("cog14") && pages[14].text.ends_with("cog15"));
}

#[test]
fn a_thin_book_spreads_its_puzzles_and_then_gains_pages_for_working() {
    let shape = |count, per_page| {
        let pages = pages(
            &vec![puzzle("cat cot cog"); count],
            &options("book", |it| it.per_page = per_page),
        );
        let working = pages.iter().filter(|page| page.says("Room for working")).count();
        (pages.len(), pages[3].rows().len() / 3, working)
    };
    assert_eq!(shape(80, None), (28, 4, 0));
    assert_eq!(shape(40, None), (26, 2, 0));
    assert_eq!(shape(8, None), (24, 1, 5));
    assert_eq!(shape(8, Some(4)), (24, 4, 8));
}

#[test]
fn a_book_that_no_printer_binds_is_refused() {
    let message =
        refusal(&vec![puzzle("cat cot"); 900], &options("book", |it| it.per_page = Some(1)));
    assert!(message.contains("printers bind at most 828"), "{message}");
}

#[test]
fn boxes_keep_one_size_through_a_section_and_short_ladders_share_a_page() {
    let clued =
        varied(60).into_iter().map(|it| clued(it, "A clue of about the usual length, number"));
    for puzzles in [varied(120), clued.collect()] {
        let pages = pages(&puzzles, &plain("book"));
        let pages: Vec<_> = pages[3..].iter().filter(|page| !page.rows().is_empty()).collect();
        let mut sizes: Vec<_> =
            pages.iter().flat_map(|page| page.rows()).map(|row| row[3].round()).collect();
        sizes.dedup();
        assert_eq!((sizes.len(), pages.len() <= puzzles.len() / 2), (1, true), "{sizes:?}");
    }
}

#[test]
fn a_pdf_names_itself_and_tags_all_that_it_draws() {
    let options =
        options("book", |it| (it.title, it.author) = (Some("Rungs".into()), Some("Ann".into())));
    let bytes = print_pdf(&section(&[clued(puzzle("cat cot cog"), "Clue")]), &options).unwrap();
    let pdf = Document::load_mem(&bytes).unwrap();
    let text = |of: &Dictionary, key: &[u8]| lopdf::decode_text_string(of.get(key).ok()?).ok();
    let inner = |of: &Dictionary, key: &[u8]| pdf.get_dict_in_dict(of, key).unwrap().clone();
    let (catalog, info) = (pdf.catalog().unwrap(), inner(&pdf.trailer, b"Info"));
    let named = [text(catalog, b"Lang"), text(&info, b"Title"), text(&info, b"Author")];
    assert_eq!(named.map(Option::unwrap), ["en", "Rungs", "Ann"]);
    assert_eq!(inner(catalog, b"MarkInfo").get(b"Marked").unwrap(), &Object::Boolean(true));

    assert!(pdf.extract_text(&[2]).unwrap().contains(" \n"), "a line ends with a space");

    let mut runs = 0;
    for page in read(&bytes) {
        let mut depth = 0;
        for operation in &page.operations {
            match operation.operator.as_str() {
                "BDC" | "BMC" => depth += 1,
                "EMC" => depth -= 1,
                "TJ" | "S" | "f" => assert_eq!(depth, 1),
                _ => {}
            }
            runs += usize::from(operation.operator == "BDC");
        }
    }
    let document = inner(&inner(catalog, b"StructTreeRoot"), b"K");
    let elements = array(&document, "K")
        .iter()
        .map(|id| pdf.get_dictionary(id.as_reference().unwrap()).unwrap());
    assert_eq!(elements.len(), runs);
    let spoken: Vec<_> =
        elements.filter_map(|its| text(its, b"Alt").or(text(its, b"ActualText"))).collect();
    assert!(spoken.ends_with(&["cat", "3 empty boxes", "cog", "cat, cot, cog"].map(String::from)));
}

#[test]
fn a_books_title_breaks_before_its_subtitle() {
    let lines = |title: &str| {
        let options = options("book", |it| it.title = Some(title.into()));
        pages(&[puzzle("cat cot")], &options)[0].starts().len()
    };
    assert_eq!(lines("Up: Down"), lines("Up Down") + 1);
}
