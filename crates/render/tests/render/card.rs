use wordladder_render::{CardFiles, print_svg};

use crate::{
    fixtures::{HIT_TO_COG, of_size, puzzle, with_ladder},
    printing::{clued, options, pages, plain, refusal, section},
};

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
fn a_card_can_be_picked_from_more_puzzles_than_a_pdf_takes() {
    let years = vec![puzzle("cat cot cog"); 1_100];
    assert!(pages(&years, &options("card", |it| it.puzzle = Some(1_100)))[0].says("No. 1100"));
    assert!(refusal(&years, &plain("card")).ends_with("1,000 puzzles, not 1,100"));
}

#[test]
fn the_cards_of_a_run_have_one_size_whichever_is_picked() {
    let mut puzzles = [with_ladder("cat cot"), clued(of_size(5, 7), "A clue"), of_size(3, 3)];
    puzzles[2].date = Some("2027-09-28".into());
    let all = pages(&puzzles, &plain("card"));
    assert!(all.iter().all(|page| page.size == all[1].size));
    assert_eq!(pages(&puzzles, &options("card", |it| it.puzzle = Some(1)))[0].size, all[1].size);
    assert!(pages(&puzzles[..1], &plain("card"))[0].size[1] < all[0].size[1]);

    let svg = print_svg(&section(&puzzles), &options("card", |it| it.puzzle = Some(3))).unwrap();
    assert!(svg.contains(">28 September 2027</text>"));
}

#[test]
fn an_answer_never_gives_away_a_rung_of_its_card() {
    let ladders = ["cat cot dot", "hot cot cog", "pig pin pen", "pan pin tin", "bin pin pit"];
    let cards = pages(&ladders.map(with_ladder), &plain("card"));
    assert!(cards[1].says("Answer to No. 1: with the next puzzle.") && !cards[1].says("cot"));
    assert!(cards[2].says("Answer to No. 1 cat cot dot Answer to No. 2 hot cot cog"));
    assert!(cards[4].says("Answer to No. 3 pig … pen Answer to No. 4 pan … tin"));
    assert!(cards[2..].iter().all(|card| !card.says("pin")));
}

#[test]
fn numbers_can_start_anywhere() {
    let puzzles = ["cat cot dot", "pig pin pen"].map(with_ladder);
    let from = |layout| options(layout, |it| it.first_number = "366".parse().ok());
    let cards = pages(&puzzles, &from("card"));
    assert!(cards[1].says("No. 367") && cards[1].says("Answer to No. 366"));
    assert!(pages(&puzzles, &from("sheet"))[1].says("367. pig pin pen"));
    assert!(pages(&puzzles, &from("book")).iter().any(|page| page.says("366. cat cot dot")));
}

#[test]
fn hidden_text_lies_under_the_ground() {
    let svg = print_svg(&section(&[puzzle("cat cot")]), &plain("card")).unwrap();
    assert!(svg.rfind("<text").unwrap() < svg.find("<rect").unwrap());
}

#[test]
fn each_card_can_have_its_own_file() {
    let mut puzzles = ["cat cot dot", "pig pin pen"].map(with_ladder);
    let print = |pattern: &str, puzzles: &[_], options: &_| {
        let files = CardFiles::named(pattern).unwrap();
        files.print(&section(puzzles), options).map_err(|error| error.to_string())
    };
    let second = options("card", |it| (it.puzzle, it.first_number) = (Some(2), "7".parse().ok()));
    let picture = print_svg(&section(&puzzles), &second).unwrap().into_bytes();
    assert_eq!(print("{number}.svg", &puzzles, &second), Ok(vec![("8.svg".into(), picture)]));
    assert!(
        print("{number}.pdf", &puzzles, &plain("sheet")).unwrap_err().starts_with("only cards")
    );

    puzzles[0].date = Some("2027-03-01".into());
    for (date, fault) in [("../2027", "has no date in the form"), ("2027-03-01", "an earlier card")]
    {
        puzzles[1].date = Some(date.into());
        let message = print("{date}.pdf", &puzzles, &plain("card")).unwrap_err();
        assert!(message.starts_with("puzzle 2: ") && message.contains(fault), "{message}");
    }
    puzzles[1].date = Some("2027-03-02".into());
    let files = print("a/{date}.pdf", &puzzles, &plain("card")).unwrap();
    assert_eq!(files[1].0, "a/2027-03-02.pdf");
    assert!(crate::pdf::read(&files[1].1)[0].says("Answer for 1 March 2027"));
}
