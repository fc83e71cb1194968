//! A ladder written out, with arrows between its words and the changed letters in bold.

use crate::print::{
    content::entry::{Entry, Rung},
    measure::block::{Align, Block, FAINT, MUTED, Point, Style},
};

/// In ems.
const ARROW_WIDTH: f32 = 1.6;
const LEADING: f32 = 4.0 / 3.0;

/// A row of a list of answers. A remark on the right shares the ladder's last line if it can.
pub fn answer_row(entry: &Entry, remark: &str, side: Align, size: f32, width: f32) -> Block {
    let (indent, mut row) = (size * 3.3, Block::new(width));
    let number = format!("{}.", entry.number);
    let (ladder, last_line) = lines(entry, size, width - indent);
    let height = ladder.height;
    row.space(size * 0.35);
    row.write(&number, Style::bold(size), Align::Right, [indent - size * 0.7, row.height + size]);
    row.place([indent, row.height], ladder).space(height);
    let style = Style::muted((size * 0.75).max(7.5)).fitting(remark, width - indent);
    let shares_line =
        side == Align::Right && indent + last_line + size + style.width(remark) <= width;
    if !remark.is_empty() && !shares_line {
        row.space(style.size * LEADING);
    }
    let anchor = [indent + side.share(width - indent), row.height - size * (LEADING - 1.0)];
    row.write(remark, style, side, anchor);
    row.space(size * 0.35).rule(0.4, FAINT);
    row
}

pub fn answer(entry: &Entry, size: f32, width: f32) -> Block {
    lines(entry, size, width).0
}

/// The ladder, and the width of its last line.
fn lines(entry: &Entry, size: f32, width: f32) -> (Block, f32) {
    let (mut block, mut x, arrow) = (Block::new(width), 0.0, ARROW_WIDTH * size);
    for (at, rung) in entry.rungs.iter().enumerate() {
        let word = word(rung, size, width - arrow);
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
    }
    block.space(size * LEADING);
    (block, x)
}

/// Its baseline is at the top of the block.
fn word(rung: &Rung, size: f32, width: f32) -> Block {
    let size = Style::bold(size).fitting(&rung.running.concat(), width).size;
    let letters = rung.running.iter().enumerate();
    let letters: Vec<_> =
        letters.map(|(at, text)| (rung.hint.changed.contains(&at), text)).collect();
    let mut block = Block::default();
    for run in letters.chunk_by(|a, b| a.0 == b.0) {
        let text: String = run.iter().map(|letter| letter.1.as_str()).collect();
        let style = if run[0].0 { Style::bold(size) } else { Style::regular(size) };
        block.write(&text, style, Align::Left, [block.width, 0.0]).width += style.width(&text);
    }
    block
}

/// The font has no arrows.
fn draw_arrow(block: &mut Block, [x, y]: Point, size: f32) {
    let (half, barb, thickness) = (size * 0.4, size * 0.21, size * 0.058);
    block.line(&[[x - half, y], [x + half, y]], thickness, MUTED);
    let head = [[x + half - barb, y - barb], [x + half, y], [x + half - barb, y + barb]];
    block.line(&head, thickness, MUTED);
}
