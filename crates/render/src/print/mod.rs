//! Printed pages. The work goes one way, and so do the imports: `measure` sizes text, `content`
//! words the puzzles, `layout` stacks them into pages of plain marks, and `draw` writes those as
//! PDF or SVG.

mod card_files;
mod check;
mod content;
mod draw;
mod layout;
mod measure;
mod options;
mod refusal;
mod room;

use wordladder_core::front_end::{Action, Remedy, Setting};

pub use card_files::CardFiles;
pub use options::{Layout, PageSize, PrintOptions, Section};

use crate::error::Error;
use content::job::Job;
use refusal::refusal;

/// Lays the puzzles out as they are, and makes a PDF with its fonts embedded. The sentences are in
/// the language of the puzzles.
///
/// ```
/// use wordladder_core::{PuzzleMaker, PuzzleRequest, Rules, Solver, WordList, Work};
/// use wordladder_render::{Layout, PrintOptions, Section, print_pdf};
///
/// let list = WordList::english(4..=4);
/// let solver = Solver::new(&list, &Rules::default());
/// let puzzles = PuzzleMaker::new(&solver).draw(&PuzzleRequest::default(), Work::default())?.collect();
/// let mut options = PrintOptions::default();
/// options.layout = Layout::Book;
/// assert!(print_pdf(&[Section::new("easy", puzzles)], &options)?.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// [`PrintOptions::check`] or [`PrintOptions::check_count`] fails. [`Error::InPuzzle`]
/// names a puzzle that has a coarse answer, is in another language than the first, has a letter
/// that the font lacks, or does not fit the page even when shrunk.
pub fn print_pdf(sections: &[Section], options: &PrintOptions) -> Result<Vec<u8>, Error> {
    options.check()?;
    draw::pdf::write(&layout::document(&Job::new(sections, options)?)?)
}

/// Makes one card as an SVG picture that needs no font and no other file.
///
/// # Errors
///
/// As for [`print_pdf`]. Also, the layout is not [`Layout::Card`], or there are several puzzles and
/// the options pick none.
pub fn print_svg(sections: &[Section], options: &PrintOptions) -> Result<String, Error> {
    options.check_svg()?;
    let job = Job::new(sections, options)?;
    if let (count @ 2.., None) = (job.entries().count(), options.puzzle) {
        let remedy = Remedy::new(Action::Use, Setting::Puzzle)
            .detail("to pick one by its number, or put {number} or {date} in the file's name");
        return Err(refusal(format!("an SVG picture holds one card, not {count}"), remedy));
    }
    let document = layout::document(&job)?;
    Ok(draw::svg::write(&document, &document.pages[0]))
}

/// One page of what [`print_pdf`] would make, as an SVG picture, and how many pages there are.
/// `page` counts from 1, and one past the end gives the last.
///
/// # Errors
///
/// As for [`print_pdf`].
pub fn preview_svg(
    sections: &[Section],
    options: &PrintOptions,
    page: usize,
) -> Result<(String, usize), Error> {
    options.check()?;
    let document = layout::document(&Job::new(sections, options)?)?;
    let pages = document.pages.len();
    Ok((draw::svg::write(&document, &document.pages[page.clamp(1, pages) - 1]), pages))
}
