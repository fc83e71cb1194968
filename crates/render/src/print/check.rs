//! What can be refused before there are puzzles.

use wordladder_core::{
    Note,
    front_end::{Action, Remedy, Setting},
};

use super::{
    layout,
    measure::style::Lettering,
    options::{Layout, PrintOptions},
    refusal::{refusal, use_value},
};
use crate::error::Error;

impl PrintOptions {
    /// Finds what is wrong whatever the puzzles are, so that none need be made in vain.
    ///
    /// # Errors
    ///
    /// The title is too long or has a character that the font lacks, or an option does not go with
    /// the layout.
    pub fn check(&self) -> Result<(), Error> {
        let is_card = self.layout == Layout::Card;
        let drop_per_page = Remedy::new(Action::Drop, Setting::PerPage);
        if self.per_page == Some(0) {
            return Err(refusal("a page takes at least one puzzle", drop_per_page));
        }
        if is_card && self.per_page > Some(1) {
            return Err(refusal("a card has one puzzle", drop_per_page));
        }
        if !is_card && self.puzzle.is_some() {
            return Err(refusal(
                "only a card can be picked by its number",
                use_value(Setting::Layout, "card"),
            ));
        }
        if self.layout == Layout::Script && self.mixed_clues {
            return Err(Error::Refused(Note::new(
                "a script has each clue beside its word, so only the pupils' pages can mix them",
            )));
        }
        self.printed_author()?;
        let lettering = Lettering { is_large: self.large_print, is_for_beginners: false };
        layout::title(&self.printed_title()?, self, lettering).map(drop)
    }

    /// The same for an SVG picture.
    ///
    /// # Errors
    ///
    /// As for [`Self::check`], or the layout is not [`Layout::Card`].
    pub fn check_svg(&self) -> Result<(), Error> {
        match self.layout {
            Layout::Card => self.check(),
            _ => Err(refusal(
                "only a card can be an SVG picture",
                use_value(Setting::Layout, "card"),
            )),
        }
    }
}
