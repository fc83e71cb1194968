//! Why a question got no answer.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;
use wordladder_core::{Error, Note};

use crate::{Notice, notice::OptionNames};

/// What the engine throws.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Failure {
    /// Fetch these parts of the word data, such as `en-clues`, and ask again.
    NeedsParts { parts: Vec<String> },
    /// Something for the user to mend.
    Refused { notices: Vec<Notice> },
}

impl Failure {
    pub fn refused(cause: impl Into<String>) -> Self {
        Self::noting(&[Note::new(cause)])
    }

    fn noting(notes: &[Note]) -> Self {
        Self::Refused { notices: notes.iter().map(Notice::from).collect() }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Refused(note) => Self::noting(&[*note]),
            Error::TooFewPuzzles { notes, .. } => Self::noting(&notes),
            other => Self::refused(other.to_string()),
        }
    }
}

impl From<wordladder_render::Error> for Failure {
    fn from(error: wordladder_render::Error) -> Self {
        Self::refused(error.worded(&OptionNames))
    }
}

impl From<tsify::Error> for Failure {
    fn from(_: tsify::Error) -> Self {
        Self::refused("the question holds something that is not text: type it again")
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.into_js().map_or(Self::NULL, Self::from)
    }
}
