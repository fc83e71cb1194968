//! Why a question got no answer.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

/// What the engine throws.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Failure {
    /// Fetch the English words of these lengths, and ask again.
    NeedsSections { lengths: Vec<usize> },
    /// Something for the user to mend.
    Refused { message: String },
}

impl Failure {
    pub fn refused(message: impl Into<String>) -> Self {
        Self::Refused { message: message.into() }
    }
}

impl From<wordladder_core::Error> for Failure {
    fn from(error: wordladder_core::Error) -> Self {
        Self::refused(error.to_string())
    }
}

impl From<tsify::Error> for Failure {
    fn from(error: tsify::Error) -> Self {
        Self::refused(error.to_string())
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.into_js().map_or(Self::NULL, Self::from)
    }
}
