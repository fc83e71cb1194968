//! Why a question got no answer.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;
use wordladder_core::{Error, Note, settings::BadSetting};

use crate::notice::{Notice, camel_case};

/// What the engine throws.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Failure {
    /// Fetch these parts of the word data, such as `en-clues`, and ask again.
    NeedsParts { parts: Vec<String> },
    /// Hand over the caller's list of this number, and ask again.
    NeedsList { id: u32 },
    /// Something for the user to mend. Where too few puzzles exist, `exist` counts them.
    Refused { notices: Vec<Notice>, exist: Option<usize> },
}

impl Failure {
    pub fn refused(cause: impl Into<String>) -> Self {
        Self::noting(&[Note::new(cause)], None)
    }

    fn noting(notes: &[Note], exist: Option<usize>) -> Self {
        Self::Refused { notices: notes.iter().map(Notice::from).collect(), exist }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Refused(note) => Self::noting(&[*note], None),
            Error::TooFewPuzzles { exist, notes, .. } => Self::noting(&notes, Some(exist)),
            other => Self::refused(other.to_string()),
        }
    }
}

impl From<BadSetting> for Failure {
    fn from(BadSetting { name, cause, .. }: BadSetting) -> Self {
        let option = camel_case(&name);
        let message = format!("`{option}`: {cause}");
        let notice = Notice { message, cause, option: Some(option), remedies: Vec::new() };
        Self::Refused { notices: vec![notice], exist: None }
    }
}

impl From<wordladder_render::Error> for Failure {
    fn from(error: wordladder_render::Error) -> Self {
        fn note_of(error: wordladder_render::Error) -> Note {
            match error {
                wordladder_render::Error::Refused(note) => note,
                wordladder_render::Error::InPuzzle { number, cause } => {
                    let mut note = note_of(*cause);
                    note.cause = format!("puzzle {number}: {}", note.cause);
                    note
                }
                other => Note::new(other.to_string()),
            }
        }
        Self::noting(&[note_of(error)], None)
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
