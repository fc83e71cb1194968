//! Word data arrives a part at a time, when a question turns out to need it.

use wasm_bindgen::prelude::*;
use wordladder_core::Lexicon;

use crate::failure::Failure;

/// The outcome of `work`, unless it looked for parts that are not here yet. The core takes a missing
/// table for an empty one, so whatever it made without them must not be shown or kept.
pub fn with_parts<T>(work: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    let outcome = work();
    let missed = Lexicon::take_missed_parts().into_iter();
    let mut parts: Vec<String> = missed.map(|(code, name)| format!("{code}-{name}")).collect();
    if parts.is_empty() {
        return outcome;
    }
    if let Err(Failure::NeedsParts { parts: earlier }) = outcome {
        parts.extend(earlier);
    }
    Err(Failure::NeedsParts { parts })
}

/// Takes a part that a failure asked for. Returns whether the bytes can be that part.
#[wasm_bindgen(js_name = addPart)]
pub fn add_part(part: &str, bytes: Vec<u8>) -> bool {
    // A code may hold a hyphen, as may a name.
    let bytes: &[u8] = bytes.leak();
    Lexicon::all().any(|lexicon| {
        let name = part.strip_prefix(lexicon.code()).and_then(|rest| rest.strip_prefix('-'));
        name.is_some_and(|name| lexicon.add_part(name, bytes))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_an_error_page_in_place_of_a_part() {
        assert!(!add_part("en-4", b"<!doctype html>".into()));
    }
}
