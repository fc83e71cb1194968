//! What comes before a book's puzzles: the title page, the imprint, the contents and the rules.

use wordladder_core::{Move, Moves, Word};

use super::{
    book_page::{em, opening, room, title_parts},
    boxes::{ROW_PITCH, Row, boxes},
};
use crate::{
    error::Error,
    print::{
        content::{
            entry::Entry,
            instructions,
            job::Job,
            rung::{Cuts, rungs},
            steps::{Telling, describe},
        },
        measure::{
            block::{Align, Block, Role, THIN, flow},
            paragraph,
            style::{BLACK, FAINT, Lettering},
        },
        options::PrintOptions,
    },
};

/// In ems.
const TITLE_SIZES: [(f32, usize); 5] = [(3.8, 2), (3.2, 3), (2.6, 3), (2.0, 3), (1.4, 3)];
const SUBTITLE_SIZES: [(f32, usize); 2] = [(1.9, 2), (1.4, 3)];

pub fn title(text: &str, options: &PrintOptions, lettering: Lettering) -> Result<Block, Error> {
    let set = |text, sizes: &[(f32, usize)]| {
        let sizes: Vec<_> =
            sizes.iter().map(|&(size, lines)| (size * em(options), lines)).collect();
        paragraph::title(text, &sizes, lettering, Align::Centre, room(options)[0])
    };
    let (main, subtitle) = title_parts(text);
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
    if !job.author.is_empty() {
        content.centred(&job.author, job.lettering.bold(em * 1.5)).space(em * 0.6);
    }
    content.centred(&count, job.lettering.muted(em * 1.3));
    if content.height > height {
        return Err(Error::TitleTooLong { lines: 3 });
    }
    // The emblem is only an ornament, and gives way to a long title.
    let emblem = solved_ladder(job, "book.emblem.ladder", (em * 3.0).min(40.0))?;
    let spare = height - content.height - emblem.height;
    if spare > em {
        content.space(spare.min(em * 10.0) / 2.0).push(emblem);
    }
    let mut page = Block::new(width);
    page.space((height - content.height) * 0.4).push(content);
    Ok(page)
}

/// The back of the title page: whose book it is, and the credit that the word data needs.
pub fn imprint(job: &Job) -> Vec<Block> {
    let (wording, [width, height]) = (&job.wording, room(job.options));
    let size = em(job.options) * 0.8;
    let copyright = wording.fill("book.copyright", &[("author", &job.author)]);
    let typeface = if job.lettering.is_for_beginners { "Andika" } else { "Noto Sans" };
    let typeface = wording.fill("book.type", &[("typeface", &typeface)]);
    let paragraphs = [
        (job.title.as_str(), job.lettering.bold(size)),
        (if job.author.is_empty() { "" } else { &copyright }, job.lettering.regular(size)),
        (wording.say("book.credits"), job.lettering.regular(size)),
        (&typeface, job.lettering.regular(size)),
    ];
    let blocks = paragraphs.into_iter().filter(|row| !row.0.is_empty()).map(|(text, style)| {
        let mut block = Block::new(width);
        block.space(size * 0.7).text(text, style);
        block
    });
    let at_the_foot = |content: Block| {
        let mut page = Block::new(width);
        page.space(height - content.height).push(content);
        page
    };
    flow(Block::new(width), blocks, height).into_iter().map(at_the_foot).collect()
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
        let (mut row, style) = (Block::sized([width, em * 2.8]), job.lettering.regular(em * 1.2));
        row.write(&style.shortened(name, width - em * 4.0), style, Align::Left, [0.0, em * 1.8]);
        row.write(
            &page.to_string(),
            job.lettering.bold(style.size),
            Align::Right,
            [width, em * 1.8],
        );
        row.rule(THIN, FAINT);
        row.tagged(Role::Paragraph)
    });
    flow(opening(job.wording.say("book.contents"), job), rows, height)
}

pub fn rules(job: &Job) -> Result<Vec<Block>, Error> {
    let (wording, [width, height], em) = (&job.wording, room(job.options), em(job.options));
    let paragraph = |text: &str| {
        let mut block = Block::new(width);
        block.text(text, job.lettering.regular(em)).space(em * 0.7);
        block
    };
    let entries: Vec<&Entry> = job.entries().collect();
    let has_one_rule = entries.iter().all(|entry| entry.moves() == entries[0].moves());
    let moves = if has_one_rule { entries[0].moves() } else { Moves::CHANGE };
    let has_goals = entries.iter().any(|entry| entry.shows_last_word());
    let goal = wording.say(if has_goals { "rule.goal" } else { "rule.start" });
    let mut blocks =
        vec![paragraph(&format!("{goal} {}", instructions::step_rule(moves, wording)))];
    let remarks = instructions::remarks(&entries, job.options.hints, wording).join(" ");
    let with_par = entries.iter().filter(|entry| entry.par.is_some()).count();
    let paragraphs = [
        (!has_one_rule, wording.say("book.other-moves")),
        (true, wording.say("book.words")),
        (!remarks.is_empty(), &remarks),
        (with_par == entries.len(), wording.say("book.par")),
        ((1..entries.len()).contains(&with_par), wording.say("book.some-par")),
        (has_goals, wording.say("book.stuck")),
    ];
    blocks.extend(paragraphs.into_iter().filter(|row| row.0).map(|row| paragraph(row.1)));
    let top = opening(wording.say("book.rules"), job);
    if moves.allows(Move::Change) {
        // The example takes the room that is left, so that the rules keep to one page if they can.
        let mut example = paragraph(wording.say("book.example"));
        let text = blocks.iter().map(|block| block.height).sum::<f32>() + example.height;
        let rows = wording.say("book.example.ladder").split(' ').count() as f32 * ROW_PITCH;
        let size = ((height - top.height - text - em) / rows).floor();
        let size = if size < (em * 1.7).round() { em * 2.0 } else { size.min(em * 2.6) };
        example.push(solved_ladder(job, "book.example.ladder", size)?).space(em * 0.9);
        blocks.insert(1, example);
    }
    Ok(flow(top, blocks, height))
}

/// The ladder that the wording has under `key`, filled in.
fn solved_ladder(job: &Job, key: &str, box_size: f32) -> Result<Block, Error> {
    let words = job.wording.say(key).split(' ').map(str::parse::<Word>);
    let ladder = words.collect::<Result<Vec<_>, _>>().map_err(|_| Error::NoLadder)?;
    let mut block = Block::new(room(job.options)[0]);
    let cuts = Cuts::by_letter(&ladder);
    let mut rungs = rungs(&ladder, &cuts, job.wording.language(), job.options.capitals)?;
    describe(&mut rungs, &ladder, &cuts, Moves::CHANGE, Telling::Nothing, &job.wording);
    for rung in &rungs {
        let row = if rung.is_given { Row::Given } else { Row::Solved };
        block.push(boxes(job, rung, row, true, box_size)).space(box_size * (ROW_PITCH - 1.0));
    }
    Ok(block)
}
