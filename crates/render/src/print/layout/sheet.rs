//! Worksheets for a class, and then a key for the teacher.

use wordladder_core::Moves;

use super::{
    answers::answer_row,
    figure::Figure,
    figure_top::Top,
    grid::Grid,
    sheet_page::{head, numbered, paper, room, type_size, under},
};
use crate::{
    error::Error,
    print::{
        content::{
            entry::Entry,
            instructions,
            job::{Chapter, Job},
        },
        measure::{
            block::{Align, Block, THIN, flow},
            style::BLACK,
        },
    },
};

pub fn pages(job: &Job, title: &Block) -> Result<Vec<Block>, Error> {
    let mut sheets = Vec::new();
    for chapter in &job.chapters {
        // The head of a page gives one rule, and a ladder with clues has a page to itself.
        let kind = |entry: &Entry| (instructions::rule(entry, &job.wording), entry.has_clues());
        for entries in chapter.entries.chunk_by(|a, b| kind(a) == kind(b)) {
            sheets.extend(puzzle_pages(job, title, chapter, entries)?);
        }
    }
    let key = numbered(job, key_pages(job, title), "key.page");
    Ok(numbered(job, sheets, "sheet.page").chain(key).collect())
}

fn puzzle_pages(
    job: &Job,
    title: &Block,
    chapter: &Chapter,
    entries: &[Entry],
) -> Result<Vec<Block>, Error> {
    let (Job { options, wording, .. }, [width, height]) = (job, room(job.options));
    let (is_for_beginners, is_small) = (entries[0].is_for_beginners(), paper(options).is_small());
    let rule = instructions::rule(&entries[0], wording);
    let remarks = instructions::remarks(&Vec::from_iter(entries), options.hints, wording);
    let size = job.lettering.regular(if is_small { 11.5 } else { 14.0 }).size;
    let size = if is_for_beginners { size } else { type_size(job) };
    let sentences = [vec![rule.as_str()], remarks].concat().join(" ");
    let head = head(job, name_and_date(job, size), title, &chapter.name, &sentences, size);

    let figure = |entry, width| {
        let entry: &Entry = entry;
        let (number, date) = (format!("{}.", entry.number), wording.short_date(&entry.date));
        Figure::new(job, entry, Top::new(job, entry, number, entry.steps(wording), date), width)
    };
    let figures = |width| Vec::from_iter(entries.iter().map(|entry| figure(entry, width)));
    let has_clues = entries[0].has_clues();
    let grid = Grid {
        room: [width, height - head.height],
        writable_box: match () {
            () if options.large_print => 34,
            () if is_for_beginners => {
                if is_small {
                    26
                } else {
                    32
                }
            }
            () => {
                if is_small {
                    22
                } else {
                    26
                }
            }
        },
        largest_box: if has_clues { 64 } else { 45 },
        most: if has_clues { 1 } else { usize::MAX },
        per_page: options.per_page,
    };
    // A lesson keeps to one page, even if its boxes shrink and its instructions go above them.
    if chapter.is_lesson && !has_clues && options.per_page.is_none() {
        let tight = Grid { writable_box: if is_small { 20 } else { 24 }, ..grid };
        let columns = [grid.column_width(entries.len().min(3)), width];
        if let Some(page) = columns.into_iter().find_map(|width| tight.one_page(&figures(width))) {
            return Ok(under(&head, vec![page]));
        }
    }
    Ok(under(&head, grid.pages(&figures(width))?))
}

fn key_pages(job: &Job, title: &Block) -> Vec<Block> {
    let (wording, [width, height], size) = (&job.wording, room(job.options), type_size(job));
    let open: Vec<&Entry> = job.entries().filter(|entry| entry.may_have_other_answers()).collect();
    let is_guided = job.options.hints || open.iter().any(|entry| entry.moves() != Moves::CHANGE);
    let keys = [
        (true, "answers.bold"),
        (!open.is_empty(), "key.accept"),
        (!open.is_empty() && is_guided, "key.may-not-fit"),
        (job.entries().any(Entry::is_over_common), "key.common"),
        (job.entries().any(Entry::is_over_own_list), "key.own-list"),
    ];
    let advice: Vec<_> = keys.iter().filter(|row| row.0).map(|row| wording.say(row.1)).collect();
    let mut top = Block::new(width);
    top.heading(wording.say("key"), job.lettering.bold(size + 3.0), Align::Left);
    let mut head = head(job, top, title, "", &advice.join(" "), size);
    head.rule(THIN, BLACK);

    let rows = job.chapters.iter().flat_map(|chapter| {
        chapter.entries.iter().enumerate().map(move |(at, entry)| {
            // A chapter's name is in one block with its first answer, so no page ends with it.
            let mut block = Block::new(width);
            if at == 0 && !chapter.name.is_empty() {
                block.space(size).heading(
                    &chapter.name,
                    job.lettering.bold(size + 1.0),
                    Align::Left,
                );
            }
            // A chain has little to remark on, so that can share its line.
            let side = if entry.par.is_some() { Align::Left } else { Align::Right };
            block.push(answer_row(job, entry, &remark(job, entry), side, size + 1.0, width));
            block
        })
    });
    under(&head, flow(Block::new(width), rows, height - head.height))
}

fn remark(Job { wording, .. }: &Job, entry: &Entry) -> String {
    let mut facts = vec![wording.short_date(&entry.date), entry.steps(wording)];
    if let Some(par) = entry.par {
        facts.push(wording.grade(par.grade).into());
        let key = if par.over_common { "key.common-ladders" } else { "key.ladders" };
        facts.push(match par.ladders {
            _ if entry.is_fully_clued() => String::new(),
            Some(count) => wording.count(key, count.into()),
            None => wording.say("key.many-ladders").into(),
        });
    }
    facts.retain(|fact| !fact.is_empty());
    facts.join(" · ")
}

fn name_and_date(job: &Job, size: f32) -> Block {
    let (width, style) = (room(job.options)[0], job.lettering.regular(size));
    let mut block = Block::sized([width, style.size * 2.3]);
    for (key, [start, end]) in [("sheet.name", [0.0, 0.62]), ("sheet.date", [0.66, 1.0])] {
        let (label, baseline) = (job.wording.say(key), style.size * 1.25);
        block.write(label, style, Align::Left, [start * width, baseline]);
        let blank = [start * width + style.width(label) + 6.0, end * width];
        block.line(&blank.map(|x| [x, baseline + 2.0]), THIN, BLACK);
    }
    block
}
