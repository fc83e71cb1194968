//! The pages of a book: mirrored margins, running heads and page numbers.

use crate::print::{
    measure::block::{Align, BLACK, Block, Style},
    options::{PageSize, PrintOptions},
};

/// The margin at the spine: 7/8 inch, so that even a thick book hides nothing.
const INNER: f32 = 63.0;
const OUTER: f32 = 42.0;
const TOP: f32 = 66.0;
const BOTTOM: f32 = 58.0;

/// What a page has within its margins.
pub enum Leaf {
    /// With no running head and no number.
    Bare(Block),
    /// With a number only, since it starts with a heading of its own.
    Opening(Block),
    /// With a number, under the name of its part of the book.
    Headed(String, Block),
}

pub fn paper(options: &PrintOptions) -> PageSize {
    options.paper.unwrap_or(PageSize::SixByNine)
}

/// The width and the height within the margins.
pub fn room(options: &PrintOptions) -> [f32; 2] {
    let [width, height] = paper(options).points();
    [width - INNER - OUTER, height - TOP - BOTTOM]
}

/// The size of running text. Other sizes and spaces are multiples of it.
pub fn em(options: &PrintOptions) -> f32 {
    if paper(options).is_small() { 10.0 } else { 12.5 }
}

/// The top of a page that opens a part.
pub fn opening(heading: &str, options: &PrintOptions) -> Block {
    let (mut block, em) = (Block::new(room(options)[0]), em(options));
    block.text(heading, Style::bold(em * 2.2)).space(em * 0.6).rule(1.2, BLACK).space(em * 1.4);
    block
}

/// Adds a blank page where one is needed for the next to be a right-hand page.
pub fn turn_to_right(leaves: &mut Vec<Leaf>) {
    if leaves.len() % 2 == 1 {
        leaves.push(Leaf::Bare(Block::default()));
    }
}

/// Puts each leaf on its paper. Left-hand pages are headed with the `title`.
pub fn bind(leaves: Vec<Leaf>, title: &str, options: &PrintOptions) -> Vec<Block> {
    let ([width, height], style) = (room(options), Style::muted(em(options) * 0.85));
    let title = shortened(title, style, width);
    let page = |(number, leaf): (usize, Leaf)| {
        let is_right = number % 2 == 1;
        let (left, align) = if is_right { (INNER, Align::Right) } else { (OUTER, Align::Left) };
        let (mut page, outside) =
            (Block::sized(paper(options).points()), left + align.share(width));
        if let Leaf::Headed(part, _) = &leaf {
            let head = if is_right { &shortened(part, style, width) } else { &title };
            page.write(head, style, align, [outside, TOP - 22.0]);
        }
        let folio = if matches!(leaf, Leaf::Bare(_)) { String::new() } else { number.to_string() };
        let (Leaf::Bare(block) | Leaf::Opening(block) | Leaf::Headed(_, block)) = leaf;
        page.place([left, TOP], block);
        page.write(&folio, Style::bold(style.size), align, [outside, TOP + height + 24.0]);
        page
    };
    (1..).zip(leaves).map(page).collect()
}

/// Cuts text to one line.
pub fn shortened(text: &str, style: Style, width: f32) -> String {
    let (mut kept, mut line) = (text, text.to_owned());
    while style.width(&line) > width {
        let last_letter = kept.floor_char_boundary(kept.len() - 1);
        kept = &kept[..kept.rfind(' ').unwrap_or(last_letter)];
        line = format!("{kept}…");
    }
    line
}
