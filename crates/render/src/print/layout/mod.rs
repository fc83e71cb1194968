//! The layouts. Each gives its pages, and sets its title apart from them, so that a title can be
//! checked before there are puzzles.

mod answers;
mod book;
mod book_front;
mod book_page;
mod boxes;
mod card;
mod figure;
mod figure_top;
mod grid;
mod script;
mod sheet;
mod sheet_page;

use super::{
    content::job::Job,
    measure::{
        block::{Block, Document},
        style::Lettering,
    },
    options::{Layout, PrintOptions},
    refusal::too_small,
};
use crate::error::Error;

pub fn title(text: &str, options: &PrintOptions, lettering: Lettering) -> Result<Block, Error> {
    match options.layout {
        Layout::Sheet | Layout::Script => sheet_page::title(text, options, lettering),
        Layout::Book => book_front::title(text, options, lettering),
        Layout::Card => card::title(text, options, lettering),
    }
}

pub fn document(job: &Job) -> Result<Document, Error> {
    let title = title(&job.title, job.options, job.lettering)?;
    let pages = match job.options.layout {
        Layout::Sheet => sheet::pages(job, &title)?,
        Layout::Script => script::pages(job, &title)?,
        Layout::Book => book::pages(job, title)?,
        Layout::Card => card::pages(job, &title)?,
    };
    // A word is never broken, so one that is wider than its line has been shrunk.
    let least = job.lettering.least();
    let mut texts = pages.iter().flat_map(Block::texts);
    if (job.options.large_print || job.options.layout == Layout::Book)
        && let Some((text, _)) = texts.find(|(_, style)| style.size < least - 0.005)
    {
        return Err(too_small(text, least));
    }
    drop(texts);
    let (title, author) = (job.title.clone(), job.author.clone());
    Ok(Document { title, author, language: job.wording.code(), pages })
}
