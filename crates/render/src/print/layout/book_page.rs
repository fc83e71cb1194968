//! The pages of a book: mirrored margins, running heads and page numbers.

use crate::print::{
    content::job::Job,
    measure::{
        block::{Align, Block, Role},
        style::BLACK,
    },
    options::{PageSize, PrintOptions},
};

/// The margin at the spine: over 7/8 inch, so that even the thickest book hides nothing.
const INNER: f32 = 64.0;
const OUTER: f32 = 41.0;
/// No ink is nearer than this to the top or the bottom. Printers ask for half an inch.
const CLEAR: f32 = 38.0;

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
    options.paper.unwrap_or(if options.large_print {
        PageSize::EightByTen
    } else {
        PageSize::SixByNine
    })
}

/// The width and the height within the margins.
pub fn room(options: &PrintOptions) -> [f32; 2] {
    let [width, height] = paper(options).points();
    [width - INNER - OUTER, height - 2.0 * top(options)]
}

/// The margin that has the running head. The one below has the page number, and is as deep.
fn top(options: &PrintOptions) -> f32 {
    CLEAR + em(options) * 2.2
}

/// The size of running text. Other sizes and spaces are multiples of it.
pub fn em(options: &PrintOptions) -> f32 {
    match paper(options).is_small() {
        _ if options.large_print => 16.0,
        true => 10.0,
        false => 12.5,
    }
}

/// What follows a colon in a title is its subtitle.
pub fn title_parts(title: &str) -> (&str, &str) {
    title.split_once(": ").map_or((title, ""), |(main, subtitle)| (main.trim_end(), subtitle))
}

/// The top of a page that opens a part.
pub fn opening(heading: &str, job: &Job) -> Block {
    let (mut block, em) = (Block::new(room(job.options)[0]), em(job.options));
    block.heading(heading, job.lettering.bold((em * 2.2).min(28.0)), Align::Left);
    block.space(6.0).rule(1.2, BLACK).space(14.0);
    block
}

/// Adds a blank page where one is needed for the next to be a right-hand page.
pub fn turn_to_right(leaves: &mut Vec<Leaf>) {
    if leaves.len() % 2 == 1 {
        leaves.push(Leaf::Bare(Block::default()));
    }
}

/// Puts each leaf on its paper. Left-hand pages are headed with the book's title.
pub fn bind(leaves: Vec<Leaf>, job: &Job) -> Vec<Block> {
    let (size, width) = (paper(job.options).points(), room(job.options)[0]);
    let style = job.lettering.muted(em(job.options) * 0.85);
    let title = style.shortened(title_parts(&job.title).0, width);
    let page = |(number, leaf): (usize, Leaf)| {
        let is_right = number % 2 == 1;
        let (left, align) = if is_right { (INNER, Align::Right) } else { (OUTER, Align::Left) };
        let furniture = |text: &str, style, baseline| {
            let mut line = Block::default();
            line.write(text, style, align, [left + align.share(width), baseline]);
            line.tagged(Role::Furniture)
        };
        let mut page = Block::sized(size);
        if let Leaf::Headed(part, _) = &leaf {
            let head = if is_right { &style.shortened(part, width) } else { &title };
            page.place([0.0; 2], furniture(head, style, CLEAR + style.size));
        }
        let folio = if matches!(leaf, Leaf::Bare(_)) { String::new() } else { number.to_string() };
        let (Leaf::Bare(block) | Leaf::Opening(block) | Leaf::Headed(_, block)) = leaf;
        page.place([left, top(job.options)], block);
        let baseline = size[1] - CLEAR - style.size * 0.25;
        page.place([0.0; 2], furniture(&folio, job.lettering.bold(style.size), baseline));
        page
    };
    (1..).zip(leaves).map(page).collect()
}
