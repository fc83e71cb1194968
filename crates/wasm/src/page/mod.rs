//! What the web page shows beyond the package's rows: tiles, masks, pictures and searches.

pub mod learn;
pub mod play;
mod rung;
mod shown;
pub mod solution;
pub mod word_box;

/// The text, unless the control was left empty.
pub fn given(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}
