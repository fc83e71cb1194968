//! The file formats that a document can be written in.

pub mod pdf;
mod pdf_font;
pub mod svg;

/// To a hundredth of a point, which is finer than any printer and keeps files short.
fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}
