//! A book: its front pages, a chapter for each section, and the answers at the back.

use super::{
    answers::answer_row,
    book_front,
    book_page::{Leaf, bind, em, opening, paper, room, turn_to_right},
    figure::Figure,
    grid::Grid,
};
use crate::{
    error::Error,
    print::{
        content::{entry::Entry, job::Job},
        measure::block::{Align, Block, Style, flow},
    },
};

pub fn pages(job: &Job, title: Block) -> Result<Vec<Block>, Error> {
    let wording = &job.wording;
    let mut leaves = vec![Leaf::Bare(book_front::title_page(job, title)?)];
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
        let pages = puzzle_pages(job, &chapter.entries)?;
        leaves.extend(pages.into_iter().map(|page| Leaf::Headed(name.into(), page)));
    }

    turn_to_right(&mut leaves);
    let name = wording.say("book.answers");
    parts.push((name, leaves.len() + 1));
    // A divider keeps the first answers from facing the last puzzles, unless a blank page does.
    let has_divider = !matches!(leaves.last(), Some(Leaf::Bare(_)));
    let top =
        if has_divider { Block::new(room(job.options)[0]) } else { opening(name, job.options) };
    let mut answers = answer_pages(job, top).into_iter();
    leaves.extend(match has_divider {
        true => Some(Leaf::Bare(divider(job, name, [1, job.entries().count()]))),
        false => answers.next().map(Leaf::Opening),
    });
    leaves.extend(answers.map(|page| Leaf::Headed(name.into(), page)));
    turn_to_right(&mut leaves);

    if has_chapters {
        for (leaf, page) in leaves[contents_at..].iter_mut().zip(book_front::contents(job, &parts))
        {
            *leaf = Leaf::Opening(page);
        }
    }
    Ok(bind(leaves, &job.title, job.options))
}

/// A page with only a name, and the numbers of the puzzles that it stands for.
fn divider(job: &Job, name: &str, [first, last]: [usize; 2]) -> Block {
    let ([width, height], em) = (room(job.options), em(job.options));
    let range = match first == last {
        true => job.wording.fill("book.lone-puzzle", &[("number", &first)]),
        false => job.wording.fill("book.range", &[("first", &first), ("last", &last)]),
    };
    let size = if name.chars().count() > 40 { 1.6 } else { 3.2 };
    let mut page = Block::new(width);
    page.space(height * 0.3).centred(name, Style::bold(em * size)).space(em * 1.4);
    page.push(book_front::short_rule(em)).space(em * 1.4).centred(&range, Style::muted(em * 1.3));
    page
}

fn puzzle_pages(job: &Job, entries: &[Entry]) -> Result<Vec<Block>, Error> {
    let (room, is_small) = (room(job.options), paper(job.options).is_small());
    let figure = |entry| Figure::graded(job, entry, entry.number.to_string(), room[0]);
    let grid = Grid {
        room,
        writable_box: if is_small { 21 } else { 25 },
        largest_box: if is_small { 34 } else { 42 },
        most: match entries.iter().any(Entry::has_clues) {
            true => 2,
            false if is_small => 4,
            false => 6,
        },
        per_page: job.options.per_page,
    };
    grid.pages(&entries.iter().map(figure).collect::<Vec<_>>())
}

fn answer_pages(job: &Job, mut first: Block) -> Vec<Block> {
    let (wording, [width, height], em) = (&job.wording, room(job.options), em(job.options));
    let mut advice = vec![wording.say("answers.bold")];
    advice.extend(
        job.entries().any(Entry::may_have_other_answers).then(|| wording.say("book.yours")),
    );
    first.text(&advice.join(" "), Style::regular(em)).space(em * 0.8);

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
                block.space(em).text(&chapter.name, Style::bold(em * 1.25)).space(em * 0.3);
            }
            block.push(answer_row(entry, &remark, Align::Right, em * 0.92, width));
            block
        })
    });
    flow(first, rows, height)
}
