//! A ladder written out, with arrows between its words and the changed letters in bold.

use crate::print::{
    content::{entry::Entry, job::Job, rung::Rung},
    measure::{
        block::{Align, Block, Point, Role, THIN},
        paragraph::Paragraph,
        style::{FAINT, Lettering, MUTED},
    },
};

/// In ems.
const ARROW_WIDTH: f32 = 1.6;
const LEADING: f32 = 4.0 / 3.0;

/// A row of a list of answers. A remark on the right shares the ladder's last line if it can.
pub fn answer_row(
    job: &Job,
    entry: &Entry,
    remark: &str,
    side: Align,
    size: f32,
    width: f32,
) -> Block {
    let (bold, mut row) = (job.lettering.bold(size), Block::new(width));
    let (size, number) = (bold.size, format!("{}.", entry.number));
    let indent = bold.width(&format!("{}.", job.last_number())) + size * 0.7;
    let (ladder, last_line) = lines(entry, &|_| true, job.lettering, size, width - indent);
    let height = ladder.height;
    row.space(size * 0.35);
    row.write(&number, bold, Align::Right, [indent - size * 0.7, row.height + size]);
    row.place([indent, row.height], ladder).space(height);
    let style = job.lettering.muted((size * 0.75).max(7.5));
    if side == Align::Right && indent + last_line + size + style.width(remark) <= width {
        row.write(remark, style, side, [width, row.height - size * (LEADING - 1.0)]);
    } else {
        let remark = Paragraph::new(remark, style.font).set(style, side, width - indent);
        let height = remark.height;
        row.place([indent, row.height], remark).space(height);
    }
    row.space(size * 0.35).rule(THIN, FAINT);
    row
}

/// A word that is not to be shown is a gap. `is_shown` is asked about its place in the ladder.
pub fn answer(
    job: &Job,
    entry: &Entry,
    is_shown: &dyn Fn(usize) -> bool,
    size: f32,
    width: f32,
) -> Block {
    lines(entry, is_shown, job.lettering, job.lettering.regular(size).size, width).0
}

/// The ladder, and the width of its last line.
fn lines(
    entry: &Entry,
    is_shown: &dyn Fn(usize) -> bool,
    lettering: Lettering,
    size: f32,
    width: f32,
) -> (Block, f32) {
    let (mut block, mut x, arrow) = (Block::new(width), 0.0, ARROW_WIDTH * size);
    let (gap, mut spoken) = (Rung::gap(), Vec::new());
    for (at, rung) in entry.rungs.iter().enumerate() {
        let rung = if is_shown(at) { rung } else { &gap };
        let word = word(rung, lettering, size, width - arrow);
        if at > 0 {
            if x + arrow + word.width > width {
                x = 0.0;
                block.space(size * LEADING);
            }
            let middle = [x + arrow / 2.0, block.height + size * 0.72];
            draw_arrow(&mut block, middle, size);
            x += arrow;
        }
        let corner = [x, block.height + size];
        x += word.width;
        block.place(corner, word);
        spoken.push(rung.word());
    }
    block.space(size * LEADING);
    (block.tagged(Role::Spoken(spoken.join(", "))), x)
}

/// Its baseline is at the top of the block.
fn word(rung: &Rung, lettering: Lettering, size: f32, width: f32) -> Block {
    let bold = lettering.bold(size).fitting(&rung.word(), width);
    let mut regular = lettering.regular(size);
    regular.size = bold.size;
    let mut block = Block::default();
    let pieces =
        Vec::from_iter(rung.pieces().map(|piece| (rung.tiles[piece.tile].is_new, piece.text)));
    for run in pieces.chunk_by(|a, b| a.0 == b.0) {
        let text: String = run.iter().map(|piece| piece.1).collect();
        let style = if run[0].0 { bold } else { regular };
        block.write(&text, style, Align::Left, [block.width, 0.0]).width += style.width(&text);
    }
    block
}

/// It is drawn, so that a search for the words of a ladder finds them side by side.
fn draw_arrow(block: &mut Block, [x, y]: Point, size: f32) {
    let (half, barb, thickness) = (size * 0.4, size * 0.21, THIN.max(size * 0.058));
    block.line(&[[x - half, y], [x + half, y]], thickness, MUTED);
    let head = [[x + half - barb, y - barb], [x + half, y], [x + half - barb, y + barb]];
    block.line(&head, thickness, MUTED);
}
