//! Worksheets for a class, and then a key for the teacher.

use wordladder_core::Moves;

use super::{
    answers::answer_row,
    figure::{Figure, Heading},
    grid::Grid,
};
use crate::{
    error::Error,
    print::{
        content::{entry::Entry, instructions, job::Job},
        measure::{
            block::{Align, BLACK, Block, Style, flow},
            paragraph,
        },
        options::{PageSize, PrintOptions},
    },
};

const MARGIN: f32 = 42.0;
const FOOT_HEIGHT: f32 = 9.0;
const TITLE_SIZES: [(f32, usize); 5] = [(24.0, 1), (20.0, 1), (18.0, 2), (15.0, 2), (13.0, 3)];

fn paper(options: &PrintOptions) -> PageSize {
    options.paper.unwrap_or(PageSize::A4)
}

/// The width and the height within the margins, above the foot.
fn room(options: &PrintOptions) -> [f32; 2] {
    let [width, height] = paper(options).points().map(|side| side - 2.0 * MARGIN);
    [width, height - FOOT_HEIGHT]
}

fn type_size(job: &Job) -> f32 {
    if paper(job.options).is_small() { 9.5 } else { 11.0 }
}

pub fn title(text: &str, options: &PrintOptions) -> Result<Block, Error> {
    let sizes = &TITLE_SIZES[usize::from(paper(options).is_small())..];
    paragraph::title(text, sizes, Align::Left, room(options)[0])
}

pub fn pages(job: &Job, title: &Block) -> Result<Vec<Block>, Error> {
    let mut sheets = Vec::new();
    for chapter in &job.chapters {
        // The head of a page gives one rule, and a ladder with clues has a page to itself.
        let is_alike =
            |a: &Entry, b: &Entry| a.moves() == b.moves() && a.has_clues() == b.has_clues();
        for entries in chapter.entries.chunk_by(is_alike) {
            sheets.extend(puzzle_pages(job, title, &chapter.name, entries)?);
        }
    }
    let key = numbered(job, key_pages(job, title), "key.page");
    Ok(numbered(job, sheets, "sheet.page").chain(key).collect())
}

fn puzzle_pages(
    job: &Job,
    title: &Block,
    name: &str,
    entries: &[Entry],
) -> Result<Vec<Block>, Error> {
    let (Job { options, wording, .. }, [width, height]) = (job, room(job.options));
    let rule = instructions::rule(entries[0].moves(), wording);
    let remarks = instructions::remarks(&Vec::from_iter(entries), options.hints, wording);
    let head = head(job, name_and_date(job), title, name, &[vec![rule], remarks].concat());

    let figures = entries.iter().map(|entry| {
        let facts = entry.steps(wording);
        let (number, date) = (format!("{}.", entry.number), wording.short_date(&entry.date));
        Figure::new(entry, Heading { number, facts, date }, options.hints, width)
    });
    let has_clues = entries[0].has_clues();
    let grid = Grid {
        room: [width, height - head.height],
        writable_box: if paper(options).is_small() { 22 } else { 26 },
        largest_box: if has_clues { 64 } else { 45 },
        most: if has_clues { 1 } else { usize::MAX },
        per_page: options.per_page,
    };
    Ok(under(&head, grid.pages(&figures.collect::<Vec<_>>())?))
}

fn key_pages(job: &Job, title: &Block) -> Vec<Block> {
    let (wording, [width, height]) = (&job.wording, room(job.options));
    let open: Vec<&Entry> = job.entries().filter(|entry| entry.may_have_other_answers()).collect();
    let is_guided = job.options.hints || open.iter().any(|entry| entry.moves() != Moves::CHANGE);
    let keys = [
        (true, "answers.bold"),
        (!open.is_empty(), "key.accept"),
        (!open.is_empty() && is_guided, "key.may-not-fit"),
        (job.entries().any(Entry::is_over_common), "key.common"),
    ];
    let advice: Vec<_> = keys.iter().filter(|row| row.0).map(|row| wording.say(row.1)).collect();
    let mut top = Block::new(width);
    top.text(wording.say("key"), Style::bold(type_size(job) + 3.0));
    let mut head = head(job, top, title, "", &advice);
    head.rule(0.5, BLACK);

    let rows = job.entries().map(|entry| {
        answer_row(entry, &remark(job, entry), Align::Left, type_size(job) + 1.0, width)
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

fn name_and_date(job: &Job) -> Block {
    let (width, style) = (room(job.options)[0], Style::regular(type_size(job)));
    let mut block = Block::sized([width, style.size * 2.5]);
    for (key, [start, end]) in [("sheet.name", [0.0, 0.62]), ("sheet.date", [0.66, 1.0])] {
        let (label, baseline) = (job.wording.say(key), style.size * 1.25);
        block.write(label, style, Align::Left, [start * width, baseline]);
        let blank = [start * width + style.width(label) + 6.0, end * width];
        block.line(&blank.map(|x| [x, baseline + 2.0]), 0.6, BLACK);
    }
    block
}

fn head(job: &Job, mut top: Block, title: &Block, name: &str, sentences: &[&str]) -> Block {
    let size = type_size(job);
    top.push(title.clone()).text(name, Style::bold(size + 2.0)).space(4.0);
    top.text(&sentences.join(" "), Style::regular(size)).space(size * 1.5);
    top
}

fn under(head: &Block, bodies: Vec<Block>) -> Vec<Block> {
    let with_head = |body| {
        let mut page = head.clone();
        page.push(body);
        page
    };
    bodies.into_iter().map(with_head).collect()
}

/// Puts each on its paper, with a foot.
fn numbered(job: &Job, contents: Vec<Block>, foot: &str) -> impl Iterator<Item = Block> {
    let (size, pages) = (paper(job.options).points(), contents.len());
    (1..).zip(contents).map(move |(number, content)| {
        let foot = job.wording.fill(foot, &[("page", &number), ("pages", &pages)]);
        let (mut page, end) =
            (Block::sized(size), [size[0] - MARGIN, size[1] - MARGIN + FOOT_HEIGHT]);
        page.place([MARGIN; 2], content).write(&foot, Style::muted(9.0), Align::Right, end);
        page
    })
}
