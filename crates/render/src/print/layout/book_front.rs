//! What comes before a book's puzzles: the title page, the contents and the rules.

use wordladder_core::{Move, Moves, Word};

use super::{
    book_page::{em, opening, room, shortened},
    boxes::{ROW_PITCH, Row, boxes},
};
use crate::{
    error::Error,
    print::{
        content::{
            entry::{Entry, rungs},
            instructions,
            job::Job,
        },
        measure::{
            block::{Align, BLACK, Block, FAINT, Style, flow},
            paragraph,
        },
        options::PrintOptions,
    },
};

/// In ems.
const TITLE_SIZES: [(f32, usize); 5] = [(3.8, 2), (3.2, 3), (2.6, 3), (2.0, 3), (1.4, 3)];
const SUBTITLE_SIZES: [(f32, usize); 2] = [(1.9, 2), (1.4, 3)];

/// What follows a colon is a subtitle, in smaller type.
pub fn title(text: &str, options: &PrintOptions) -> Result<Block, Error> {
    let set = |text, sizes: &[(f32, usize)]| {
        let sizes: Vec<_> =
            sizes.iter().map(|&(size, lines)| (size * em(options), lines)).collect();
        paragraph::title(text, &sizes, Align::Centre, room(options)[0])
    };
    let (main, subtitle) = text.split_at(text.find(": ").map_or(text.len(), |colon| colon + 1));
    let mut block = set(main, &TITLE_SIZES)?;
    if !subtitle.is_empty() {
        block.space(em(options) * 0.4).push(set(subtitle, &SUBTITLE_SIZES)?);
    }
    Ok(block)
}

pub fn title_page(job: &Job, title: Block) -> Result<Block, Error> {
    let ([width, height], em) = (room(job.options), em(job.options));
    let count = job.wording.count("book.puzzles", job.entries().count() as u64);
    let mut content = Block::new(width);
    content.push(title).space(em * 1.6).push(short_rule(em)).space(em * 1.6);
    content.centred(&count, Style::muted(em * 1.4)).space(em * 6.0);
    content.push(solved_ladder(job, "book.emblem.ladder", em * 3.0)?);
    let mut page = Block::new(width);
    page.space((height - content.height) * 0.4).push(content);
    Ok(page)
}

pub fn short_rule(em: f32) -> Block {
    let mut block = Block::new(em * 5.0);
    block.rule(1.5, BLACK);
    block
}

/// `parts` has each one's name, and the number of its page.
pub fn contents(job: &Job, parts: &[(&str, usize)]) -> Vec<Block> {
    let ([width, height], em) = (room(job.options), em(job.options));
    let rows = parts.iter().map(|(name, page)| {
        let (mut row, style) = (Block::sized([width, em * 2.8]), Style::regular(em * 1.2));
        row.write(&shortened(name, style, width - em * 4.0), style, Align::Left, [0.0, em * 1.8]);
        row.write(&page.to_string(), Style::bold(style.size), Align::Right, [width, em * 1.8]);
        row.rule(0.4, FAINT);
        row
    });
    flow(opening(job.wording.say("book.contents"), job.options), rows, height)
}

pub fn rules(job: &Job) -> Result<Vec<Block>, Error> {
    let (wording, [width, height], em) = (&job.wording, room(job.options), em(job.options));
    let paragraph = |text: &str| {
        let mut block = Block::new(width);
        block.text(text, Style::regular(em * 1.05)).space(em * 0.9);
        block
    };
    let entries: Vec<&Entry> = job.entries().collect();
    let has_one_rule = entries.iter().all(|entry| entry.moves() == entries[0].moves());
    let moves = if has_one_rule { entries[0].moves() } else { Moves::CHANGE };
    let mut blocks = vec![paragraph(instructions::rule(moves, wording))];
    if moves.allows(Move::Change) {
        let mut example = paragraph(wording.say("book.example"));
        example.space(em * 0.6).push(solved_ladder(job, "book.example.ladder", em * 2.6)?);
        example.space(em * 1.8);
        blocks.push(example);
    }
    let remarks = instructions::remarks(&entries, job.options.hints, wording).join(" ");
    let with_par = entries.iter().filter(|entry| entry.par.is_some()).count();
    let paragraphs = [
        (!has_one_rule, wording.say("book.other-moves")),
        (true, wording.say("book.words")),
        (!remarks.is_empty(), &remarks),
        (with_par == entries.len(), wording.say("book.par")),
        ((1..entries.len()).contains(&with_par), wording.say("book.some-par")),
        (true, wording.say("book.stuck")),
    ];
    blocks.extend(paragraphs.into_iter().filter(|row| row.0).map(|row| paragraph(row.1)));
    Ok(flow(opening(wording.say("book.rules"), job.options), blocks, height))
}

/// The ladder that the wording has under `key`, filled in.
fn solved_ladder(job: &Job, key: &str, box_size: f32) -> Result<Block, Error> {
    let words = job.wording.say(key).split(' ').map(str::parse::<Word>);
    let ladder = words.collect::<Result<Vec<_>, _>>().map_err(|_| Error::NoLadder)?;
    let mut block = Block::new(room(job.options)[0]);
    for (at, rung) in rungs(&ladder, job.options.capitals)?.iter().enumerate() {
        let row = if at == 0 || at + 1 == ladder.len() { Row::Given } else { Row::Solved };
        block.push(boxes(rung, row, true, box_size)).space(box_size * (ROW_PITCH - 1.0));
    }
    Ok(block)
}
