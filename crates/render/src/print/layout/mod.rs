//! The layouts. Each gives its pages, and sets its title apart from them, so that a title can be
//! checked before there are puzzles.

mod answers;
mod book;
mod book_front;
mod book_page;
mod boxes;
mod card;
mod figure;
mod grid;
mod sheet;

use super::{
    content::job::Job,
    measure::block::{Block, Document},
    options::{Layout, PrintOptions},
};
use crate::error::Error;

pub fn title(text: &str, options: &PrintOptions) -> Result<Block, Error> {
    match options.layout {
        Layout::Sheet => sheet::title(text, options),
        Layout::Book => book_front::title(text, options),
        Layout::Card => card::title(text, options),
    }
}

pub fn document(job: &Job) -> Result<Document, Error> {
    let title = title(&job.title, job.options)?;
    let pages = match job.options.layout {
        Layout::Sheet => sheet::pages(job, &title)?,
        Layout::Book => book::pages(job, title)?,
        Layout::Card => card::pages(job, &title)?,
    };
    Ok(Document { title: job.title.clone(), language: job.wording.code(), pages })
}
