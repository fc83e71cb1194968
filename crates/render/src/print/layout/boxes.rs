//! One word as a row of boxes.

use crate::print::{
    content::{
        job::Job,
        rung::{Piece, Rung},
    },
    measure::{
        block::{Align, Block, Point, Role, THIN, rectangle},
        style::{BLACK, Grey, Lettering},
    },
};

/// From one row to the next, in boxes.
pub const ROW_PITCH: f32 = 1.16;
/// The size of a letter, and the most width that it may take, in boxes.
const LETTER: [f32; 2] = [0.62, 0.88];
/// Of a split spelling, in boxes.
const TAIL_WIDTH: f32 = 0.75;
const CURVE_DEPTH: f32 = 0.22;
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
    rung.pieces().map(|piece| piece_width(&piece)).sum()
}

fn piece_width(piece: &Piece) -> f32 {
    if piece.is_tail { TAIL_WIDTH } else { 1.0 }
}

/// From one row of a ladder to the next, in boxes.
pub fn row_pitch(rungs: &[Rung]) -> f32 {
    if rungs.iter().any(Rung::has_split) { ROW_PITCH + CURVE_DEPTH * 0.7 } else { ROW_PITCH }
}

/// The smallest box that holds this word's letters in type that is large enough.
pub fn smallest_box(rung: &Rung, lettering: Lettering) -> f32 {
    let style = lettering.bold(0.0);
    let widths =
        rung.pieces().map(|piece| style.width(piece.text) / LETTER[1] / piece_width(&piece));
    widths.fold(style.size / LETTER[0], f32::max).ceil()
}

/// The second part of a split spelling is no sound of its own, so it has a line and no box. A curve
/// joins it to its vowel.
pub fn boxes(job: &Job, rung: &Rung, row: Row, is_shaded: bool, size: f32) -> Block {
    let mut block = Block::sized([span(rung) * size, size]);
    let placed = rung.pieces().scan(0.0, |right, piece| {
        let left = std::mem::replace(right, *right + piece_width(&piece) * size);
        Some((piece, [left, *right]))
    });
    let placed: Vec<(Piece, [f32; 2])> = placed.collect();
    for (piece, [left, right]) in placed.iter().filter(|(piece, _)| is_shaded && !piece.is_tail) {
        if rung.tiles[piece.tile].is_new {
            block.fill(&rectangle([*left, 0.0], [size; 2]), SHADE);
        }
        if rung.tiles[piece.tile].is_dropped {
            let side = size * 0.28;
            block.fill(&[[right - side, size], [*right, size - side], [*right, size]], BLACK);
        }
    }
    let thickness = if row == Row::Given { 1.6 } else { THIN };
    for run in placed.chunk_by(|a, b| !a.0.is_tail && !b.0.is_tail) {
        let (first, [left, right]) = &run[0];
        if first.is_tail {
            let vowel =
                placed.iter().find(|(piece, _)| piece.tile == first.tile).map_or(0.0, |it| it.1[0]);
            let inset = size * 0.1;
            block.line(&[[left + inset, size], [right - inset, size]], thickness, BLACK);
            block.line(&curve([vowel + size / 2.0, left.midpoint(*right)], size), 1.0, BLACK);
            continue;
        }
        for (_, [left, _]) in &run[1..] {
            block.line(&[[*left, 0.0], [*left, size]], THIN, BLACK);
        }
        block.outline(&rectangle([*left, 0.0], [run.len() as f32 * size, size]), thickness, BLACK);
    }
    let style = match row {
        Row::Given => job.lettering.bold(size * LETTER[0]),
        Row::Solved => job.lettering.regular(size * LETTER[0]),
        Row::Blank => {
            let shown = job.wording.count("spoken.boxes", rung.tiles.len() as u64);
            return block.tagged(Role::Figure(shown));
        }
    };
    let word = rung.word();
    let baseline = size * if word.contains(char::is_lowercase) { 0.7 } else { 0.725 };
    for (piece, [left, right]) in placed {
        let style = style.fitting(piece.text, (right - left) * LETTER[1]);
        block.write(piece.text, style, Align::Centre, [left.midpoint(right), baseline]);
    }
    block.tagged(Role::Figure(word))
}

/// It hangs from the foot of a row, between two places.
fn curve([left, right]: [f32; 2], size: f32) -> Vec<Point> {
    const SEGMENTS: u8 = 20;
    let point = |step: u8| {
        let share = f32::from(step) / f32::from(SEGMENTS);
        [left + (right - left) * share, size * (1.0 + 4.0 * CURVE_DEPTH * share * (1.0 - share))]
    };
    (0..=SEGMENTS).map(point).collect()
}
