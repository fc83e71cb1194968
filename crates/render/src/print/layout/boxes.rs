//! One word as a row of boxes.

use crate::print::{
    content::{job::Job, rung::Rung},
    measure::{
        block::{Align, Block, Role, THIN, rectangle},
        style::{BLACK, Grey, Lettering},
    },
};

/// From one row to the next, in boxes.
pub const ROW_PITCH: f32 = 1.16;
/// The size of a letter, and the most width that it may take, in boxes.
const LETTER: [f32; 2] = [0.62, 0.88];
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

impl Row {
    pub fn in_puzzle(rung: &Rung) -> Self {
        if rung.is_given { Self::Given } else { Self::Blank }
    }
}

/// The width of a word's row, in boxes.
pub fn span(rung: &Rung) -> f32 {
    rung.cells.len() as f32
}

/// The smallest box that holds this word's letters in type that is large enough.
pub fn smallest_box(rung: &Rung, lettering: Lettering) -> f32 {
    let style = lettering.bold(0.0);
    let widths = rung.cells.iter().map(|cell| style.width(&cell.text) / LETTER[1]);
    widths.fold(style.size / LETTER[0], f32::max).ceil()
}

pub fn boxes(job: &Job, rung: &Rung, row: Row, is_shaded: bool, size: f32) -> Block {
    let mut block = Block::sized([span(rung) * size, size]);
    let left = |at: usize| at as f32 * size;
    for (at, cell) in rung.cells.iter().enumerate().filter(|_| is_shaded) {
        if cell.is_new {
            block.fill(&rectangle([left(at), 0.0], [size; 2]), SHADE);
        }
        if cell.is_dropped {
            let (right, side) = (left(at + 1), size * 0.28);
            block.fill(&[[right - side, size], [right, size - side], [right, size]], BLACK);
        }
    }
    for at in 1..rung.cells.len() {
        block.line(&[[left(at), 0.0], [left(at), size]], THIN, BLACK);
    }
    let thickness = if row == Row::Given { 1.6 } else { THIN };
    block.outline(&rectangle([0.0; 2], [block.width, size]), thickness, BLACK);
    let style = match row {
        Row::Given => job.lettering.bold(size * LETTER[0]),
        Row::Solved => job.lettering.regular(size * LETTER[0]),
        Row::Blank => {
            let shown = job.wording.count("spoken.boxes", rung.cells.len() as u64);
            return block.tagged(Role::Figure(shown));
        }
    };
    let word = rung.word();
    let baseline = size * if word.contains(char::is_lowercase) { 0.7 } else { 0.725 };
    for (at, cell) in rung.cells.iter().enumerate() {
        let style = style.fitting(&cell.text, size * LETTER[1]);
        block.write(&cell.text, style, Align::Centre, [left(at) + size / 2.0, baseline]);
    }
    block.tagged(Role::Figure(word))
}
