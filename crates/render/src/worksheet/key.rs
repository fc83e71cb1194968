//! The answer key: each ladder written out, with a remark on whether it is the only one.

use wordladder_core::{BigUint, Puzzle, Word, wording::counted};

use super::{
    font::{Fonts, Text, Weight},
    hints::hints,
    page::{Area, BLACK, FAINT, MUTED, Page, Point},
};
use crate::wording::counted_briefly;

const ANSWER_SIZE: f32 = 12.0;
const LINE_HEIGHT: f32 = 16.0;
/// The remark, and the line that ends an entry.
const REMARK_HEIGHT: f32 = 23.0;
const NUMBER_WIDTH: f32 = 40.0;
const ARROW_WIDTH: f32 = 20.0;

/// A word, as runs of plain and bold letters.
type Runs = Vec<Text>;

pub fn pages(puzzles: &[Puzzle], room: Area, fonts: &Fonts) -> Vec<Page> {
    let (left, width) = (room.left + NUMBER_WIDTH, room.width - NUMBER_WIDTH);
    let (mut pages, mut page, mut top) = (Vec::new(), Page::default(), room.top);
    for (number, puzzle) in (1..).zip(puzzles) {
        let lines = answer_lines(&puzzle.ladder, width, fonts);
        let height = lines.len() as f32 * LINE_HEIGHT + REMARK_HEIGHT;
        if top + height > room.bottom() && top > room.top {
            pages.push(std::mem::take(&mut page));
            top = room.top;
        }

        let mut baseline = top + ANSWER_SIZE;
        let number = fonts.set(&format!("{number}."), Weight::Bold, ANSWER_SIZE);
        let number_left = left - 8.0 - number.width();
        page.write(number, [number_left, baseline], BLACK);
        for (index, line) in lines.into_iter().enumerate() {
            draw_line(&mut page, line, [left, baseline], index > 0);
            baseline += LINE_HEIGHT;
        }
        let remark = fonts.set(&remark(puzzle), Weight::Regular, 9.0).within(width);
        page.write(remark, [left, baseline - 2.0], MUTED);
        top += height;
        page.line(&[room.left, room.right()].map(|x| [x, top - 5.0]), 0.4, FAINT);
    }
    pages.push(page);
    pages
}

fn remark(puzzle: &Puzzle) -> String {
    let ladders = counted_briefly(&puzzle.count, "ladder");
    let others = match (puzzle.count > BigUint::from(1u8), puzzle.par_over_common) {
        (true, false) => format!("other answers exist ({ladders} in all)"),
        (true, true) => format!("other answers exist ({ladders} of common words)"),
        (false, false) => "the only answer in the word list".into(),
        (false, true) => "the only answer in common words".into(),
    };
    let facts = [counted(puzzle.steps(), "step"), puzzle.difficulty.name().into(), others];
    puzzle.date.iter().cloned().chain(facts).collect::<Vec<_>>().join(" · ")
}

fn answer_lines(ladder: &[Word], width: f32, fonts: &Fonts) -> Vec<Vec<Runs>> {
    let (mut lines, mut used) = (Vec::<Vec<Runs>>::new(), 0.0);
    for (word, hint) in ladder.iter().zip(hints(ladder)) {
        let runs = runs(word, &hint.changed, width - ARROW_WIDTH, fonts);
        let needed = ARROW_WIDTH + runs.iter().map(Text::width).sum::<f32>();
        match lines.last_mut() {
            Some(line) if used + needed <= width => line.push(runs),
            _ => {
                lines.push(vec![runs]);
                used = 0.0;
            }
        }
        used += needed;
    }
    lines
}

fn runs(word: &Word, changed: &[usize], width: f32, fonts: &Fonts) -> Runs {
    let size = fonts.set(word, Weight::Bold, ANSWER_SIZE).within(width).size;
    let weight = |at| if changed.contains(&at) { Weight::Bold } else { Weight::Regular };
    let letters: Vec<_> = word.letters().enumerate().map(|(at, text)| (weight(at), text)).collect();
    let runs = letters.chunk_by(|a, b| a.0 == b.0).map(|run| {
        fonts.set(&run.iter().map(|&(_, letter)| letter).collect::<String>(), run[0].0, size)
    });
    runs.collect()
}

fn draw_line(page: &mut Page, words: Vec<Runs>, [mut x, baseline]: Point, continued: bool) {
    for (index, word) in words.into_iter().enumerate() {
        if continued || index > 0 {
            draw_arrow(page, [x, baseline - 3.3]);
            x += ARROW_WIDTH;
        }
        for run in word {
            let width = run.width();
            page.write(run, [x, baseline], BLACK);
            x += width;
        }
    }
}

/// The font has no arrows.
fn draw_arrow(page: &mut Page, [left, y]: Point) {
    let tip = left + ARROW_WIDTH - 5.0;
    page.line(&[[left + 5.0, y], [tip, y]], 0.7, MUTED);
    page.line(&[[tip - 2.8, y - 2.4], [tip, y], [tip - 2.8, y + 2.4]], 0.7, MUTED);
}
