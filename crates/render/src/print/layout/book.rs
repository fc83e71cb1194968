//! A book: its front pages, a chapter for each section, and the answers at the back.

use wordladder_core::Note;

use super::{
    answers::answer_row,
    book_front,
    book_page::{Leaf, bind, em, opening, paper, room, turn_to_right},
    figure::Figure,
    figure_top::Top,
    grid::Grid,
};
use crate::{
    error::Error,
    print::{
        content::{entry::Entry, job::Job},
        measure::{
            block::{Align, Block, THIN, flow},
            style::FAINT,
        },
    },
};

/// What print-on-demand services bind.
const FEWEST_PAGES: usize = 24;
const MOST_PAGES: usize = 828;
/// A book that lacks more pages than this spreads its puzzles out, if it can.
const FEW_WORKING_PAGES: usize = 4;

pub fn pages(job: &Job, title: Block) -> Result<Vec<Block>, Error> {
    let title_page = book_front::title_page(job, title)?;
    let mut leaves = self::leaves(job, &title_page, usize::MAX)?;
    for most in [4, 2, 1] {
        if leaves.len() + FEW_WORKING_PAGES < FEWEST_PAGES && job.options.per_page.is_none() {
            leaves = self::leaves(job, &title_page, most)?;
        }
    }
    if leaves.len() > MOST_PAGES {
        return Err(too_thick(leaves.len()));
    }
    while leaves.len() < FEWEST_PAGES {
        leaves.push(Leaf::Headed(job.wording.say("book.working").into(), working_page(job)));
    }
    turn_to_right(&mut leaves);
    Ok(bind(leaves, job))
}

fn too_thick(pages: usize) -> Error {
    Error::Refused(Note::new(format!(
        "the book would have {pages} pages, and printers bind at most {MOST_PAGES}: make two \
         books of it"
    )))
}

/// All but the pages for working, with at `most` so many puzzles on a page.
fn leaves(job: &Job, title_page: &Block, most: usize) -> Result<Vec<Leaf>, Error> {
    let wording = &job.wording;
    let mut leaves = vec![Leaf::Bare(title_page.clone())];
    leaves.extend(book_front::imprint(job).into_iter().map(Leaf::Bare));
    turn_to_right(&mut leaves);

    // The contents take their pages now, and are filled in when the page numbers are known.
    let (has_chapters, contents_at) = (job.chapters.len() > 1, leaves.len());
    if has_chapters {
        let blank = book_front::contents(job, &vec![("", 0); job.chapters.len() + 2]);
        leaves.extend(blank.into_iter().map(Leaf::Opening));
    }
    let mut parts = vec![(wording.say("book.rules"), leaves.len() + 1)];
    leaves.extend(book_front::rules(job)?.into_iter().map(Leaf::Opening));

    for chapter in &job.chapters {
        if has_chapters {
            turn_to_right(&mut leaves);
            let numbers = [0, chapter.entries.len() - 1].map(|at| chapter.entries[at].number);
            parts.push((&chapter.name, leaves.len() + 1));
            leaves.push(Leaf::Bare(divider(job, &chapter.name, numbers)));
        }
        let name = if has_chapters { &chapter.name } else { wording.say("book.puzzle-pages") };
        let pages = puzzle_pages(job, &chapter.entries, most)?;
        leaves.extend(pages.into_iter().map(|page| Leaf::Headed(name.into(), page)));
    }

    turn_to_right(&mut leaves);
    let name = wording.say("book.answers");
    parts.push((name, leaves.len() + 1));
    // A divider keeps the first answers from facing the last puzzles, unless a blank page does.
    let has_divider = !matches!(leaves.last(), Some(Leaf::Bare(_)));
    let top = if has_divider { Block::new(room(job.options)[0]) } else { opening(name, job) };
    let mut answers = answer_pages(job, top).into_iter();
    leaves.extend(match has_divider {
        true => Some(Leaf::Bare(divider(
            job,
            name,
            [job.chapters[0].entries[0].number, job.last_number()],
        ))),
        false => answers.next().map(Leaf::Opening),
    });
    leaves.extend(answers.map(|page| Leaf::Headed(name.into(), page)));

    if has_chapters {
        for (leaf, page) in leaves[contents_at..].iter_mut().zip(book_front::contents(job, &parts))
        {
            *leaf = Leaf::Opening(page);
        }
    }
    Ok(leaves)
}

/// A page with only a name, and the numbers of the puzzles that it stands for.
fn divider(job: &Job, name: &str, [first, last]: [u64; 2]) -> Block {
    let ([width, height], em) = (room(job.options), em(job.options));
    let range = match first == last {
        true => job.wording.fill("book.lone-puzzle", &[("number", &first)]),
        false => job.wording.fill("book.range", &[("first", &first), ("last", &last)]),
    };
    let size = if name.chars().count() > 40 { 1.6 } else { 3.2 };
    let mut page = Block::new(width);
    page.space(height * 0.3)
        .heading(name, job.lettering.bold(em * size), Align::Centre)
        .space(em * 1.4);
    page.push(book_front::short_rule(em))
        .space(em * 1.4)
        .centred(&range, job.lettering.muted(em * 1.3));
    page
}

fn puzzle_pages(job: &Job, entries: &[Entry], most: usize) -> Result<Vec<Block>, Error> {
    let (room, is_small) = (room(job.options), paper(job.options).is_small());
    let figures = entries.iter().map(|entry| {
        let top =
            Top::graded(job, entry, entry.number.to_string(), job.wording.long_date(&entry.date));
        Figure::new(job, entry, top, room[0])
    });
    let usual = match entries.iter().any(Entry::has_clues) {
        true => 2,
        false if is_small || job.options.large_print => 4,
        false => 6,
    };
    let writable_box = if job.options.large_print {
        30
    } else if is_small {
        21
    } else {
        25
    };
    let largest_box = if is_small { 38 } else { 48 };
    let grid = Grid {
        room,
        writable_box,
        largest_box,
        most: most.min(usual),
        per_page: job.options.per_page,
    };
    grid.even_pages(&figures.collect::<Vec<_>>())
}

/// Ruled lines, to try words on.
fn working_page(job: &Job) -> Block {
    let ([width, height], pitch) = (room(job.options), em(job.options) * 2.4);
    let mut page = Block::new(width);
    while page.height + pitch <= height {
        page.space(pitch).rule(THIN, FAINT);
    }
    page
}

fn answer_pages(job: &Job, mut first: Block) -> Vec<Block> {
    let (wording, [width, height], em) = (&job.wording, room(job.options), em(job.options));
    let mut advice = vec![wording.say("answers.bold")];
    advice.extend(
        job.entries().any(Entry::may_have_other_answers).then(|| wording.say("book.yours")),
    );
    first.text(&advice.join(" "), job.lettering.regular(em)).space(em * 0.8);

    let rows = job.chapters.iter().flat_map(|chapter| {
        chapter.entries.iter().enumerate().map(move |(at, entry)| {
            let remark = match entry.par.map(|par| par.ladders) {
                Some(Some(count @ 2..)) if !entry.is_fully_clued() => {
                    wording.count("book.ways", count.into())
                }
                _ => String::new(),
            };
            // A chapter's name is in one block with its first answer, so no page ends with it.
            let mut block = Block::new(width);
            if at == 0 && !chapter.name.is_empty() {
                block
                    .space(em)
                    .heading(&chapter.name, job.lettering.bold(em * 1.25), Align::Left)
                    .space(em * 0.3);
            }
            block.push(answer_row(job, entry, &remark, Align::Right, em * 0.92, width));
            block
        })
    });
    flow(first, rows, height)
}
