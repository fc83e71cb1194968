//! One puzzle a page, for a newspaper or a web page, with the answer to the one before.

use super::{
    answers::answer,
    figure::{Figure, SMALLEST_BOX},
};
use crate::{
    error::Error,
    print::{
        content::{entry::Entry, instructions, job::Job},
        measure::{
            block::{Align, BLACK, Block, Style, rectangle},
            paragraph,
        },
        options::PrintOptions,
    },
};

/// 85 mm wide, and at most as tall as a tabloid's page.
const COLUMN: [f32; 2] = [240.945, 1000.0];
const PADDING: f32 = 12.0;
/// Around a card that is printed on a size of paper.
const MARGIN: f32 = 42.0;
const TITLE_SIZES: [(f32, usize); 4] = [(17.0, 1), (14.0, 2), (12.0, 3), (10.0, 3)];

/// The width within the frame, and the most height.
fn room(options: &PrintOptions) -> [f32; 2] {
    let on_paper = options.paper.map(|paper| paper.points().map(|side| side - 2.0 * MARGIN));
    on_paper.unwrap_or(COLUMN).map(|side| side - 2.0 * PADDING)
}

/// How much larger than in a newspaper's column the type and the boxes are.
fn enlargement(options: &PrintOptions) -> f32 {
    options.paper.map_or(1.0, |paper| if paper.is_small() { 1.2 } else { 1.5 })
}

pub fn title(text: &str, options: &PrintOptions) -> Result<Block, Error> {
    let sizes = TITLE_SIZES.map(|(size, lines)| (size * enlargement(options), lines));
    paragraph::title(text, &sizes, Align::Left, room(options)[0])
}

pub fn pages(job: &Job, title: &Block) -> Result<Vec<Block>, Error> {
    let entries: Vec<&Entry> = job.entries().collect();
    let picked = job.options.puzzle.map_or(0..entries.len(), |number| number - 1..number);
    picked.map(|at| card(job, title, entries[at], entries[..at].last().copied())).collect()
}

fn card(job: &Job, title: &Block, entry: &Entry, before: Option<&Entry>) -> Result<Block, Error> {
    let (Job { options, wording, .. }, [width, height]) = (job, room(job.options));
    let em = 8.0 * enlargement(options);
    let mut sentences = vec![instructions::rule(entry.moves(), wording)];
    sentences.extend(instructions::remarks(&[entry], options.hints, wording));
    let mut content = title.clone();
    content.space(em * 0.3).text(&sentences.join(" "), Style::regular(em)).space(em * 0.8);
    let foot = before.map_or(Block::new(width), |before| previous_answer(job, before, em, width));

    let number = wording.fill("card.number", &[("number", &entry.number)]);
    let figure = Figure::graded(job, entry, number, width);
    let room = height - content.height - foot.height;
    let largest = (if entry.has_clues() { 24.0 } else { 27.0 } * enlargement(options)) as u8;
    let fitted = (SMALLEST_BOX..=largest).rev().find_map(|size| {
        let [top, rows] = figure.heights(size, width)?;
        (top + rows <= room).then(|| figure.draw(size, width, top))
    });
    content.push(fitted.ok_or_else(|| figure.misfit([width, room]))?).push(foot);

    let outer = [content.width, content.height].map(|side| side + 2.0 * PADDING);
    let (paper, corner) = options.paper.map_or((outer, 0.0), |paper| (paper.points(), MARGIN));
    let mut page = Block::sized(paper);
    page.outline(&rectangle([corner + 0.5; 2], outer.map(|side| side - 1.0)), 1.0, BLACK);
    page.place([corner + PADDING, corner + PADDING - 2.0], content);
    Ok(page)
}

fn previous_answer(Job { wording, .. }: &Job, entry: &Entry, em: f32, width: f32) -> Block {
    let heading = match entry.date.is_empty() {
        true => wording.fill("card.answer.number", &[("number", &entry.number)]),
        false => wording.fill("card.answer.date", &[("date", &wording.long_date(&entry.date))]),
    };
    let mut block = Block::new(width);
    block.space(em * 1.5).rule(0.5, BLACK).space(em * 0.6).text(&heading, Style::bold(em));
    block.space(em * 0.15).push(answer(entry, em * 1.05, width));
    if entry.may_have_other_answers() {
        block.space(em * 0.15).text(wording.say("card.others"), Style::muted(em * 0.9));
    }
    block.space(-em * 0.5);
    block
}
