//! A file for each card, named by its date or its number.

use std::collections::BTreeSet;

use wordladder_core::{
    Note,
    front_end::{Action, Remedy, Setting},
    wording::quote,
};

use super::{
    content::{entry::Entry, job::Job, wording::date_parts},
    draw, layout,
    measure::block::Document,
    options::{Layout, PrintOptions, Section},
    refusal::{refusal, use_value},
};
use crate::error::Error;

/// A name for files with `{date}` or `{number}` in it, such as `cards/{date}.svg`.
#[derive(Clone, Debug)]
pub struct CardFiles {
    pattern: String,
    is_svg: bool,
}

impl CardFiles {
    /// `None` where the name is that of one file, or does not end in `.svg` or `.pdf`.
    pub fn named(pattern: &str) -> Option<Self> {
        let [is_svg, is_pdf] =
            [".svg", ".pdf"].map(|ending| pattern.to_lowercase().ends_with(ending));
        let is_pattern = pattern.contains("{date}") || pattern.contains("{number}");
        (is_pattern && (is_svg || is_pdf)).then(|| Self { pattern: pattern.into(), is_svg })
    }

    /// Finds what is wrong whatever the puzzles are.
    ///
    /// # Errors
    ///
    /// As for [`PrintOptions::check`], or the layout is not [`Layout::Card`].
    pub fn check(&self, options: &PrintOptions) -> Result<(), Error> {
        match options.layout {
            Layout::Card => options.check(),
            _ => {
                Err(refusal("only cards can have a file each", use_value(Setting::Layout, "card")))
            }
        }
    }

    /// The name and the content of each card's file.
    ///
    /// # Errors
    ///
    /// As for [`Self::check`] and [`print_pdf`](crate::print_pdf). Also, a file is named by a date
    /// that its puzzle lacks, or two would have one name.
    pub fn print(
        &self,
        sections: &[Section],
        options: &PrintOptions,
    ) -> Result<Vec<(String, Vec<u8>)>, Error> {
        self.check(options)?;
        let job = Job::new(sections, options)?;
        let is_picked = |entry: &&Entry| options.puzzle.is_none_or(|place| place == entry.place);
        let mut taken = BTreeSet::new();
        let names = job.entries().filter(is_picked).map(|entry| {
            self.name(entry, &mut taken).map_err(|error| error.in_puzzle(entry.place))
        });
        let names = names.collect::<Result<Vec<_>, _>>()?;
        let Document { title, author, language, pages } = layout::document(&job)?;
        let mut card = Document { title, author, language, pages: Vec::new() };
        let files = names.into_iter().zip(pages).map(|(name, page)| {
            card.pages = vec![page];
            Ok(match self.is_svg {
                true => (name, draw::svg::write(&card, &card.pages[0]).into_bytes()),
                false => (name, draw::pdf::write(&card)?),
            })
        });
        files.collect()
    }

    fn name(&self, entry: &Entry, taken: &mut BTreeSet<String>) -> Result<String, Error> {
        // Any other text could lead into another folder.
        if self.pattern.contains("{date}") && date_parts(&entry.date).is_none() {
            let cause = "its file is named by {date}, and it has no date in the form 2027-01-31";
            let remedy = Remedy::new(Action::Use, Setting::StartDate)
                .detail("when you make the puzzles, or name the files by {number}");
            return Err(refusal(cause, remedy));
        }
        let name = self.pattern.replace("{date}", &entry.date);
        let name = name.replace("{number}", &entry.number.to_string());
        match taken.insert(name.clone()) {
            true => Ok(name),
            false => Err(Error::Refused(Note::new(format!(
                "an earlier card is {} too: add {{number}} to the name",
                quote(&name)
            )))),
        }
    }
}
