//! One puzzle on the page: a label, and a row of letter boxes for each word.

use wordladder_core::{Puzzle, Word, wording::counted};

use super::{
    font::{Fonts, Weight},
    hints::hints,
    page::{Area, BLACK, Grey, MUTED, Page, Point},
};
use crate::Error;

const LABEL_HEIGHT: f32 = 20.0;
const DATE_HEIGHT: f32 = 13.0;
/// Room for the longest label, above a narrow ladder.
const MIN_WIDTH: f32 = 80.0;
/// From one row to the next, in boxes.
const ROW_PITCH: f32 = 1.16;
/// Light enough to write on in pencil.
const SHADE: Grey = 214;

pub struct Card<'a> {
    number: usize,
    puzzle: &'a Puzzle,
    longest: &'a Word,
    /// Of the longest word.
    letters: usize,
}

impl<'a> Card<'a> {
    pub fn new(number: usize, puzzle: &'a Puzzle, fonts: &Fonts) -> Result<Self, Error> {
        let texts = puzzle.ladder.iter().map(Word::as_str).chain(puzzle.date.as_deref());
        texts.into_iter().try_for_each(|text| fonts.check(text))?;
        let longest = puzzle.ladder.iter().max_by_key(|word| word.length());
        let longest = longest.ok_or(Error::NoLadder)?;
        Ok(Self { number, puzzle, longest, letters: longest.length() })
    }

    pub fn width(&self, box_size: f32) -> f32 {
        (self.letters as f32 * box_size).max(MIN_WIDTH)
    }

    pub fn height(&self, box_size: f32) -> f32 {
        self.label_height() + (self.puzzle.steps() as f32 * ROW_PITCH + 1.0) * box_size
    }

    /// Why the card does not fit `room` with boxes of this size.
    pub fn misfit(&self, room: Area, box_size: f32) -> Error {
        if self.width(box_size) > room.width {
            let limit = (room.width / box_size) as usize;
            return Error::WordTooWide {
                word: self.longest.to_string(),
                letters: self.letters,
                limit,
            };
        }
        Error::LadderTooLong {
            from: self.puzzle.from().to_string(),
            to: self.puzzle.to().to_string(),
            steps: self.puzzle.steps(),
            limit: (((room.height - self.label_height()) / box_size - 1.0) / ROW_PITCH) as usize,
        }
    }

    pub fn draw(&self, page: &mut Page, corner: Point, box_size: f32, hinted: bool, fonts: &Fonts) {
        self.draw_label(page, corner, self.width(box_size), fonts);
        let ladder = &self.puzzle.ladder;
        for (row, (word, hint)) in ladder.iter().zip(hints(ladder)).enumerate() {
            let top = corner[1] + self.label_height() + row as f32 * ROW_PITCH * box_size;
            let whole = Area {
                left: corner[0],
                top,
                width: word.length() as f32 * box_size,
                height: box_size,
            };
            let letter_box = |at: usize| Area {
                left: whole.left + at as f32 * box_size,
                width: box_size,
                ..whole
            };
            if hinted {
                hint.changed.iter().for_each(|&at| page.fill(letter_box(at).corners(), SHADE));
                if let Some(at) = hint.dropped {
                    page.fill(lower_right_corner(letter_box(at)), BLACK);
                }
            }
            for divider in (1..word.length()).map(letter_box) {
                page.line(&[[divider.left, top], [divider.left, whole.bottom()]], 0.6, BLACK);
            }
            let is_given = row == 0 || row == self.puzzle.steps();
            page.outline(whole, if is_given { 1.6 } else { 0.8 }, BLACK);
            if is_given {
                for (at, letter) in word.letters().enumerate() {
                    draw_letter(page, letter, letter_box(at), fonts);
                }
            }
        }
    }

    fn label_height(&self) -> f32 {
        LABEL_HEIGHT + if self.puzzle.date.is_some() { DATE_HEIGHT } else { 0.0 }
    }

    fn draw_label(&self, page: &mut Page, [left, top]: Point, width: f32, fonts: &Fonts) {
        let baseline = top + 13.0;
        let number = fonts.set(&format!("{}.", self.number), Weight::Bold, 13.0);
        let indent = number.width() + 6.0;
        let steps = fonts.set(&counted(self.puzzle.steps(), "step"), Weight::Regular, 10.0);
        page.write(number, [left, baseline], BLACK);
        page.write(steps.within(width - indent), [left + indent, baseline], MUTED);
        if let Some(date) = &self.puzzle.date {
            let date = fonts.set(date, Weight::Regular, 10.0).within(width);
            page.write(date, [left, baseline + DATE_HEIGHT], MUTED);
        }
    }
}

fn draw_letter(page: &mut Page, letter: &str, area: Area, fonts: &Fonts) {
    let text = fonts.set(letter, Weight::Bold, area.height * 0.64).within(area.width * 0.85);
    let start = [area.left + (area.width - text.width()) / 2.0, area.top + area.height * 0.71];
    page.write(text, start, BLACK);
}

fn lower_right_corner(area: Area) -> Vec<Point> {
    let (right, bottom, side) = (area.right(), area.bottom(), area.width * 0.28);
    vec![[right - side, bottom], [right, bottom - side], [right, bottom]]
}
