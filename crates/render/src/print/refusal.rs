//! Refusals that name a setting to change.

use wordladder_core::{Action, Note, Remedy, Setting};

use crate::error::Error;

pub fn refusal(cause: impl Into<String>, remedy: Remedy) -> Error {
    Error::Refused(Note::new(cause).remedy(remedy))
}

pub fn use_value(setting: Setting, value: impl ToString) -> Remedy {
    let mut remedy = Remedy::new(Action::Use, setting);
    remedy.value = Some(value.to_string());
    remedy
}
