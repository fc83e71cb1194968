use roxmltree::{Document, Node};
use wordladder_core::{WordList, front_end::Picture};
use wordladder_render::{Error, dot, svg};

use crate::fixtures::{HIT_TO_COG, cube, picture, picture_in, picture_with_an_uncommon_word};

fn elements<'a>(svg: &'a Document, tag: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    svg.descendants().filter(move |node| node.has_tag_name(tag))
}

fn text_of<'a>(svg: &'a Document, tag: &'a str) -> &'a str {
    elements(svg, tag).next().unwrap().text().unwrap()
}

fn number(node: Node, attribute: &str) -> i64 {
    node.attribute(attribute).unwrap().parse().unwrap()
}

/// Each word's text element, with the box before it.
fn words<'a>(svg: &'a Document) -> Vec<[Node<'a, 'a>; 2]> {
    let texts = elements(svg, "text");
    let words = texts.filter(|text| text.attribute("class").unwrap().starts_with("word"));
    words.map(|text| [text, text.prev_sibling_element().unwrap()]).collect()
}

/// Each line's start and end.
fn lines(svg: &Document) -> Vec<[[i64; 2]; 2]> {
    let ends = elements(svg, "path").map(|path| {
        let parts = path.attribute("d").unwrap()[1..].split(['C', ' ']);
        let numbers: Vec<i64> = parts.map(|part| part.parse().unwrap()).collect();
        [[numbers[0], numbers[1]], [numbers[6], numbers[7]]]
    });
    ends.collect()
}

/// Of a picture that runs downwards.
fn crossings(picture: &Picture) -> usize {
    let lines = lines(&Document::parse(&svg(picture).unwrap()).unwrap());
    let pairs = lines.iter().flat_map(|a| lines.iter().map(move |b| (a, b)));
    pairs.filter(|(a, b)| a[0][1] == b[0][1] && a[0][0] < b[0][0] && a[1][0] > b[1][0]).count()
}

#[test]
fn says_what_it_shows() {
    let text = svg(&picture_with_an_uncommon_word()).unwrap();
    let svg = Document::parse(&text).unwrap();
    assert_eq!(text_of(&svg, "title"), "Shortest word ladders from hit to cog");
    assert_eq!(
        text_of(&svg, "desc"),
        "2 shortest ladders of 4 steps, through 7 words in all. \
         The best is: hit, hot, lot, log, cog."
    );
    assert_eq!(text_of(&svg, "text"), "4 steps, 2 shortest ladders");
    assert_eq!(lines(&svg).len(), 7);
}

#[test]
fn best_and_uncommon_words_differ_in_more_than_colour() {
    let text = svg(&picture_with_an_uncommon_word()).unwrap();
    let svg = Document::parse(&text).unwrap();
    let having = |attribute: &str| {
        let words = words(&svg).into_iter();
        let found = words.filter(|parts| parts.iter().any(|part| part.has_attribute(attribute)));
        found.map(|[text, _]| text.text().unwrap()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(having("font-weight"), "hit hot lot log cog");
    assert_eq!(having("font-style"), "dot");
    assert_eq!(having("stroke-dasharray"), "dot");
}

#[test]
fn a_word_is_no_steps_from_itself() {
    let text = svg(&picture("cat")).unwrap();
    let svg = Document::parse(&text).unwrap();
    assert_eq!(text_of(&svg, "text"), "0 steps, 1 shortest ladder");
    assert_eq!((words(&svg).len(), lines(&svg).len()), (1, 0));
}

#[test]
fn words_of_any_script_stay_text() {
    for (ladder, shown) in [
        ("大学生 中学生 中高生", "大学生 中学生 中高生"),
        ("בית בין", "בית בין"),
        ("a \u{d4e}\u{ffff}", "a \u{d4e}\u{fffd}"),
    ] {
        let text = svg(&picture(ladder)).unwrap();
        let svg = Document::parse(&text).unwrap();
        let found: Vec<_> = words(&svg).iter().map(|[text, _]| text.text().unwrap()).collect();
        assert_eq!(found.join(" "), shown);
    }
}

#[test]
fn boxes_keep_apart_and_inside_the_picture() {
    let english = WordList::english(5..=5);
    let pairs = [["black", "white"], ["claws", "piped"], ["creed", "stake"], ["amble", "slows"]];
    let pictures = pairs.map(|[from, to]| picture_in(&english, from, to));
    for picture in pictures.into_iter().chain([cube(3), cube(8)]) {
        let text = svg(&picture).unwrap();
        let svg = Document::parse(&text).unwrap();
        let words = words(&svg);
        assert_eq!(words.len(), picture.words.len());
        let shift = words[0][0].parent().unwrap().attribute("transform").unwrap();
        let shift: Vec<i64> = shift.split(['(', ' ', ')']).flat_map(str::parse).collect();
        let axes = [("x", "width"), ("y", "height")];
        for (index, &[_, a]) in words.iter().enumerate() {
            for ((start, size), shift) in axes.into_iter().zip(&shift) {
                let end = shift + number(a, start) + number(a, size);
                assert!(end < number(svg.root_element(), size));
            }
            for &[_, b] in &words[..index] {
                let is_apart = |(at, size)| (number(a, at) - number(b, at)).abs() > number(a, size);
                assert!(axes.into_iter().any(is_apart), "{a:?} overlaps {b:?}");
            }
        }
    }
}

#[test]
fn lines_that_need_not_cross_do_not() {
    // In alphabetical order, the line from `mam` to `zam` would cross that from `mma` to `maa`.
    assert_eq!(crossings(&picture("mmm mam mma zam maa zaa")), 0);
    assert_eq!(crossings(&picture(HIT_TO_COG)), 0);
    // The middle of a cube is a cycle of six, which two layers cannot hold with fewer.
    assert_eq!(crossings(&cube(3)), 2);
}

#[test]
fn the_order_of_the_list_does_not_matter() {
    assert_eq!(svg(&picture(HIT_TO_COG)), svg(&picture("hit log dog lot dot hot cog")));
}

#[test]
fn too_many_words_is_an_error_that_names_the_limit() {
    assert!(svg(&cube(10)).unwrap().contains("10 steps, 3,628,800 shortest ladders"));
    for draw in [svg, dot] {
        assert_eq!(
            draw(&cube(11)).unwrap_err().to_string(),
            "the picture would have 2,048 words, past the limit of 2,000: \
             choose closer ends, or keep to common words"
        );
    }
}

#[test]
fn an_edited_picture_is_refused() {
    let edits: [fn(&mut Picture); 4] = [
        |picture| picture.words.clear(),
        |picture| picture.words[0].next.push(99),
        |picture| picture.words[1].next.push(0),
        |picture| picture.words[0].layer = usize::MAX,
    ];
    for edit in edits {
        let mut picture = picture(HIT_TO_COG);
        edit(&mut picture);
        assert_eq!(svg(&picture), Err(Error::NoLadder));
    }
}
