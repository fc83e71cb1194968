//! Breaking text into lines.

use super::font::{Fonts, Text, Weight};

/// Breaks at spaces. A word wider than `width` gets a line of its own, which is then too wide.
pub fn wrap(fonts: &Fonts, text: &str, weight: Weight, size: f32, width: f32) -> Vec<Text> {
    let mut lines: Vec<Text> = Vec::new();
    for word in text.split(' ') {
        let longer =
            lines.last().map(|line| fonts.set(&format!("{} {word}", line.string), weight, size));
        match (lines.last_mut(), longer) {
            (Some(line), Some(longer)) if longer.width() <= width => *line = longer,
            _ => lines.push(fonts.set(word, weight, size)),
        }
    }
    lines
}
