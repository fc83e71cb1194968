//! What a teacher reads aloud: for each chain its tiles, and then a row for each word.

use super::sheet_page::{head, numbered, paper, room, type_size, under};
use crate::{
    error::Error,
    print::{
        content::{
            entry::{Entry, text_too_long},
            job::{Chapter, Job},
            rung::{Rung, Tile},
        },
        measure::{
            block::{Align, Block, Role, THIN, flow, rectangle},
            paragraph::Paragraph,
            style::{BLACK, FAINT, Style},
        },
    },
};

/// Where the columns begin and end, as shares of the width.
const COLUMNS: [f32; 4] = [0.0, 0.2, 0.77, 1.0];
/// A chapter takes the first of these sizes that keeps it to one page.
const TYPE_SIZES: [f32; 7] = [14.0, 13.0, 12.0, 11.5, 11.0, 10.5, 10.0];

pub fn pages(job: &Job, title: &Block) -> Result<Vec<Block>, Error> {
    let mut pages = Vec::new();
    for chapter in &job.chapters {
        for entries in chapter.entries.chunks(job.options.per_page.unwrap_or(usize::MAX)) {
            pages.extend(chapter_pages(job, title, chapter, entries)?);
        }
    }
    Ok(numbered(job, pages, "script.page").collect())
}

fn chapter_pages(
    job: &Job,
    title: &Block,
    chapter: &Chapter,
    entries: &[Entry],
) -> Result<Vec<Block>, Error> {
    let (wording, [width, height], size) = (&job.wording, room(job.options), type_size(job));
    let mut top = Block::new(width);
    top.heading(wording.say("script"), job.lettering.bold(size), Align::Left);
    let mut head = head(job, top, title, &chapter.name, wording.say("script.how"), size);
    let labels = ["script.say", "script.changes", "script.answer"].map(|key| wording.say(key));
    let cells =
        std::array::from_fn(|at| cell(job, at, labels[at], job.lettering.muted(size - 1.5)));
    head.space(-size * 0.6).push(row(cells, width)).rule(THIN, BLACK);

    let room = height - head.height;
    let set = |size: f32| -> Result<Vec<Block>, Error> {
        let chains =
            entries.iter().map(|entry| chain(job, entry, job.lettering.regular(size).size, room));
        Ok(flow(Block::new(width), chains.collect::<Result<Vec<_>, _>>()?.concat(), room))
    };
    let sizes = TYPE_SIZES.into_iter().skip(if paper(job.options).is_small() { 4 } else { 0 });
    // More chains than this never share a page, so their sizes need not be tried.
    let sizes = sizes.filter(|_| entries.len() <= 20);
    let lone = sizes.filter_map(|size| set(size).ok()).find(|pages| pages.len() == 1);
    Ok(under(&head, lone.map_or_else(|| set(size), Ok)?))
}

/// One block, unless the chain is too long for a page. Then each row is one.
fn chain(job: &Job, entry: &Entry, size: f32, height: f32) -> Result<Vec<Block>, Error> {
    let (lettering, width) = (job.lettering, room(job.options)[0]);
    let mut blocks = vec![tiles(job, entry, size)];
    for (at, rung) in entry.rungs.iter().enumerate() {
        let step = match (at, rung.change.is_empty()) {
            (0, _) => job.wording.say("script.first").into(),
            (_, true) => rung.instruction.clone(),
            _ => job
                .wording
                .fill("script.step", &[("step", &rung.instruction), ("change", &rung.change)]),
        };
        let mut middle = cell(job, 1, &step, lettering.regular(size));
        middle.text(&rung.clue, lettering.muted(size * 0.9));
        let cells =
            [cell(job, 0, &rung.word(), lettering.bold(size)), middle, answer(job, rung, size)];
        let mut block = Block::new(width);
        block.space(size * 0.05).push(row(cells, width)).space(size * 0.05).rule(THIN, FAINT);
        blocks.push(block);
    }
    if blocks.iter().any(|block| block.height > height) {
        return Err(text_too_long(entry.puzzle).in_puzzle(entry.place));
    }
    let is_short = blocks.iter().map(|block| block.height).sum::<f32>() <= height;
    Ok(if is_short { flow(Block::new(width), blocks, f32::INFINITY) } else { blocks })
}

/// The chain's number and caption, and every tile as often as one word needs it.
fn tiles(job: &Job, entry: &Entry, size: f32) -> Block {
    let (width, bold, regular) =
        (room(job.options)[0], job.lettering.bold(size), job.lettering.regular(size));
    let mut names: Vec<String> = Vec::new();
    for rung in &entry.rungs {
        // A noun's capital needs no tile of its own.
        let name = |tile: &Tile| {
            if job.options.capitals { tile.name() } else { tile.name().to_lowercase() }
        };
        let mut spare = names.clone();
        for name in rung.tiles.iter().map(name) {
            match spare.iter().position(|other| *other == name) {
                Some(at) => drop(spare.swap_remove(at)),
                None => names.push(name),
            }
        }
    }
    names.sort();

    let (mut block, side) = (Block::new(width), size * 1.55);
    let label = format!("{}.  {}", entry.number, job.wording.say("script.tiles"));
    block.space(size * 0.8).write(&label, bold, Align::Left, [0.0, size * 0.8 + side * 0.72]);
    let indent = (bold.width(&label) + size).max(width * COLUMNS[1]);
    let mut left = indent;
    for name in &names {
        let own = side.max(regular.width(name) + size * 0.7);
        if left + own > width {
            left = indent;
            block.space(side * 1.2);
        }
        let top = block.height;
        block.outline(&rectangle([left, top], [own, side]), THIN, BLACK);
        block.write(name, regular, Align::Centre, [left + own / 2.0, top + side * 0.72]);
        left += own + size * 0.35;
    }
    let mut block = block.tagged(Role::Spoken(format!("{label} {}", names.join(", "))));
    block.space(side + size * 0.25).text(&entry.caption, bold);
    block
}

/// The word's tiles with dots between them, and the new ones in bold.
fn answer(job: &Job, rung: &Rung, size: f32) -> Block {
    let (mut block, mut left) = (Block::new(column_width(job, 2)), 0.0);
    let (dot, names) =
        (job.lettering.muted(size), Vec::from_iter(rung.tiles.iter().map(Tile::name)));
    for (at, (tile, name)) in rung.tiles.iter().zip(&names).enumerate() {
        let style =
            if tile.is_new { job.lettering.bold(size) } else { job.lettering.regular(size) };
        if at > 0 && left + size * 0.8 + style.width(name) > block.width {
            left = 0.0;
            block.space(size * 1.3);
        }
        let baseline = block.height + size;
        if at > 0 {
            block.write("·", dot, Align::Centre, [left + size * 0.4, baseline]);
            left += size * 0.8;
        }
        block.write(name, style, Align::Left, [left, baseline]);
        left += style.width(name);
    }
    block.space(size * 1.3);
    block.tagged(Role::Spoken(names.join(", ")))
}

/// Without the gap after it.
fn column_width(job: &Job, column: usize) -> f32 {
    room(job.options)[0] * (COLUMNS[column + 1] - COLUMNS[column]) - 6.0
}

fn cell(job: &Job, column: usize, text: &str, style: Style) -> Block {
    Paragraph::new(text, style.font).set(style, Align::Left, column_width(job, column))
}

fn row(cells: [Block; 3], width: f32) -> Block {
    let mut row = Block::new(width);
    for (cell, start) in cells.into_iter().zip(COLUMNS) {
        row.height = row.height.max(cell.height);
        row.place([start * width, 0.0], cell);
    }
    row
}
