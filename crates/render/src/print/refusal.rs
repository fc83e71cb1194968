//! Refusals that name a setting to change.

use wordladder_core::{
    Note,
    front_end::{Action, Remedy, Setting},
    wording::quote,
};

use crate::error::Error;

pub fn refusal(cause: impl Into<String>, remedy: Remedy) -> Error {
    Error::Refused(Note::new(cause).remedy(remedy))
}

/// Text that cannot be set as large as its page needs.
pub fn too_small(text: &str, least: f32) -> Error {
    Error::Refused(Note::new(format!(
        "{} does not fit the page in type of {least} points: shorten it, or choose larger paper",
        quote(text)
    )))
}

pub fn use_value(setting: Setting, value: impl ToString) -> Remedy {
    let mut remedy = Remedy::new(Action::Use, setting);
    remedy.value = Some(value.to_string());
    remedy
}
