//! One word as a row of letter boxes.

use crate::print::{
    content::entry::Rung,
    measure::block::{Align, BLACK, Block, Grey, Style, rectangle},
};

/// From one row to the next, in boxes.
pub const ROW_PITCH: f32 = 1.16;
/// Light enough to write on in pencil.
const SHADE: Grey = 214;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    /// An end of the ladder.
    Given,
    Blank,
    /// A word that a worked example fills in.
    Solved,
}

pub fn boxes(rung: &Rung, row: Row, is_shaded: bool, size: f32) -> Block {
    let mut block = Block::sized([rung.letters.len() as f32 * size, size]);
    let left = |at: usize| at as f32 * size;
    if is_shaded {
        for &at in &rung.hint.changed {
            block.fill(&rectangle([left(at), 0.0], [size; 2]), SHADE);
        }
        if let Some(at) = rung.hint.dropped {
            let (right, side) = (left(at + 1), size * 0.28);
            block.fill(&[[right - side, size], [right, size - side], [right, size]], BLACK);
        }
    }
    for at in 1..rung.letters.len() {
        block.line(&[[left(at), 0.0], [left(at), size]], 0.5, BLACK);
    }
    let thickness = if row == Row::Given { 1.5 } else { 0.75 };
    block.outline(&rectangle([0.0; 2], [block.width, size]), thickness, BLACK);
    let style = match row {
        Row::Given => Style::bold(size * 0.62),
        Row::Solved => Style::regular(size * 0.62),
        Row::Blank => return block,
    };
    let has_lower_case = rung.letters.iter().any(|letter| letter.starts_with(char::is_lowercase));
    let baseline = size * if has_lower_case { 0.7 } else { 0.725 };
    for (at, letter) in rung.letters.iter().enumerate() {
        let middle = [left(at) + size / 2.0, baseline];
        block.write(letter, style.fitting(letter, size * 0.85), Align::Centre, middle);
    }
    block
}
