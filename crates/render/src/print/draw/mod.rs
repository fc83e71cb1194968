//! Drawing: the file formats that a document can be written in.

pub mod pdf;
mod pdf_font;
pub mod svg;
