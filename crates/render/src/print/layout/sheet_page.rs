//! The pages that a teacher prints: their margins, heads and feet.

use crate::{
    error::Error,
    print::{
        content::job::Job,
        measure::{
            block::{Align, Block, Role},
            paragraph,
            style::Lettering,
        },
        options::{PageSize, PrintOptions},
    },
};

const MARGIN: f32 = 42.0;
const FOOT_SIZE: f32 = 9.0;
const TITLE_SIZES: [(f32, usize); 5] = [(24.0, 1), (20.0, 1), (18.0, 2), (15.0, 2), (13.0, 3)];

pub fn paper(options: &PrintOptions) -> PageSize {
    options.paper.unwrap_or(PageSize::A4)
}

/// The width and the height within the margins, above the foot.
pub fn room(options: &PrintOptions) -> [f32; 2] {
    let [width, height] = paper(options).points().map(|side| side - 2.0 * MARGIN);
    [width, height - if options.large_print { 16.0 } else { FOOT_SIZE }]
}

/// Of running text.
pub fn type_size(job: &Job) -> f32 {
    job.lettering.regular(if paper(job.options).is_small() { 9.5 } else { 11.0 }).size
}

pub fn title(text: &str, options: &PrintOptions, lettering: Lettering) -> Result<Block, Error> {
    let sizes = &TITLE_SIZES[usize::from(paper(options).is_small())..];
    paragraph::title(text, sizes, lettering, Align::Left, room(options)[0])
}

/// Under `top` go the title, the name of a section or a lesson, and sentences of this `size`.
pub fn head(
    job: &Job,
    mut top: Block,
    title: &Block,
    name: &str,
    sentences: &str,
    size: f32,
) -> Block {
    top.push(title.clone()).heading(name, job.lettering.bold(size + 3.0), Align::Left).space(4.0);
    top.text(sentences, job.lettering.regular(size)).space(size * 1.2);
    top
}

pub fn under(head: &Block, bodies: Vec<Block>) -> Vec<Block> {
    let with_head = |body| {
        let mut page = head.clone();
        page.push(body);
        page
    };
    bodies.into_iter().map(with_head).collect()
}

/// Puts each on its paper, with a foot that has the author and the sentence of this key.
pub fn numbered(job: &Job, contents: Vec<Block>, key: &str) -> impl Iterator<Item = Block> {
    let (size, pages) = (paper(job.options).points(), contents.len());
    let (style, width) = (job.lettering.muted(FOOT_SIZE), room(job.options)[0]);
    (1..).zip(contents).map(move |(number, content)| {
        let number = job.wording.fill(key, &[("page", &number), ("pages", &pages)]);
        let author = style.shortened(&job.author, width - style.width(&number) - style.size);
        let (mut page, mut foot) = (Block::sized(size), Block::new(width));
        foot.write(&author, style, Align::Left, [0.0; 2]);
        foot.write(&number, style, Align::Right, [width, 0.0]);
        page.place([MARGIN; 2], content);
        page.place([MARGIN, size[1] - MARGIN + FOOT_SIZE], foot.tagged(Role::Furniture));
        page
    })
}
