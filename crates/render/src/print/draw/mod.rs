//! Drawing: the file formats that a document can be written in.

pub mod pdf;
mod pdf_font;
mod pdf_tags;
pub mod svg;
