//! One puzzle in a column: a heading, its caption, and the rows of boxes with their clues.

use super::boxes::{ROW_PITCH, Row, boxes};
use crate::{
    error::Error,
    print::{
        content::{
            entry::{Entry, text_too_long},
            job::{Job, capitalized},
        },
        measure::{
            block::{Align, BLACK, Block, FAINT, Style},
            font::Font,
            paragraph::Paragraph,
        },
    },
};

/// Of a box, in points: 5 mm.
pub const SMALLEST_BOX: u8 = 14;
/// Room for the heading, above a narrow ladder.
const MIN_WIDTH: f32 = 80.0;
const MIN_CAPTION_WIDTH: f32 = 115.0;
const MIN_CLUE_WIDTH: f32 = 105.0;
const MIN_INSTRUCTION_SIZE: f32 = 8.5;
const MIN_TYPE_SIZE: f32 = 6.0;
/// Where clues would leave only smaller boxes than this beside them, they go above the boxes.
const SMALLEST_BOX_BESIDE_CLUES: f32 = 20.0;
const HEADING_HEIGHT: f32 = 16.0;

/// The line above a puzzle.
pub struct Heading {
    pub number: String,
    /// The steps, and perhaps the grade.
    pub facts: String,
    pub date: String,
}

pub struct Figure<'a> {
    entry: &'a Entry<'a>,
    heading: Heading,
    /// The width that the heading needs to have its date on the same line.
    one_line_width: f32,
    caption: Paragraph,
    /// For each rung, its instruction and its clue.
    texts: Vec<[Paragraph; 2]>,
    /// The least width that those need beside the boxes. It is 0 if there are none.
    text_width: f32,
    /// The longest of them on one line, in ems.
    widest_text: f32,
    is_text_above: bool,
    is_shaded: bool,
    /// Of the longest word.
    letters: usize,
}

/// The measures that follow from the size of the boxes and the width of the column.
struct Scale {
    boxes: f32,
    caption: f32,
    /// The type sizes of an instruction and a clue.
    text: [f32; 2],
    text_left: f32,
    text_width: f32,
}

impl<'a> Figure<'a> {
    /// `page_width` is the most that any column could have.
    pub fn new(entry: &'a Entry, heading: Heading, is_shaded: bool, page_width: f32) -> Self {
        let texts = entry.rungs.iter().map(|rung| {
            [&rung.instruction, &rung.clue].map(|text| Paragraph::new(text, Font::Regular))
        });
        let texts: Vec<_> = texts.collect();
        let widest = texts.as_flattened().iter().map(|text| text.width(1.0)).fold(0.0, f32::max);
        let text_width = (widest * MIN_INSTRUCTION_SIZE).min(MIN_CLUE_WIDTH);
        let letters = entry.rungs.iter().map(|rung| rung.letters.len()).max().unwrap_or(0);
        let beside = page_width - (letters as f32 + 0.4) * SMALLEST_BOX_BESIDE_CLUES;
        let one_line = format!("{}  {}  {}", heading.number, heading.date, heading.facts);
        Self {
            entry,
            one_line_width: Style::regular(10.5).width(&one_line),
            heading,
            caption: Paragraph::new(&entry.caption, Font::Bold),
            texts,
            text_width,
            widest_text: widest,
            is_text_above: text_width > beside.max(0.0),
            is_shaded,
            letters,
        }
    }

    /// A figure for a solver who chooses: headed with its grade, its steps and its date in words.
    pub fn graded(job: &Job, entry: &'a Entry, number: String, width: f32) -> Self {
        let grade = entry.par.map(|par| capitalized(job.wording.grade(par.grade)) + " · ");
        let facts = grade.unwrap_or_default() + &entry.steps(&job.wording);
        let date = job.wording.long_date(&entry.date);
        Self::new(entry, Heading { number, facts, date }, job.options.hints, width)
    }

    /// The heights of its top and of its rows, unless a column of this width is too narrow.
    pub fn heights(&self, box_size: u8, width: f32) -> Option<[f32; 2]> {
        let scale = self.scale(box_size, width);
        let is_legible = |text: &Paragraph, width| text.size_within(99.0, width) >= MIN_TYPE_SIZE;
        // Boxes that are large already do not grow at the cost of the clues.
        let text_share = if box_size > 40 { 0.46 } else { 0.36 };
        let fits = width >= MIN_WIDTH.max(self.letters as f32 * scale.boxes)
            && (self.caption.is_empty() || width >= MIN_CAPTION_WIDTH)
            && is_legible(&self.caption, width)
            && (!self.has_text_beside()
                || scale.text_width >= self.text_width.max(width * text_share))
            && self.texts.as_flattened().iter().all(|text| is_legible(text, scale.text_width));
        fits.then(|| {
            let rows = self.row_heights(&scale).iter().sum::<f32>();
            [self.top_height(&scale, width), rows - self.row_gap(&scale)]
        })
    }

    /// Its rows start at `top`, which figures side by side share.
    pub fn draw(&self, box_size: u8, width: f32, top: f32) -> Block {
        let scale = self.scale(box_size, width);
        let mut block = self.draw_top(&scale, width);
        // Each row has half of the gap above it, and half below.
        block.height = top - self.row_gap(&scale) / 2.0;
        let spare = width - self.letters as f32 * scale.boxes;
        let left = if self.text_width == 0.0 { spare / 2.0 } else { 0.0 };
        let last = self.texts.len() - 1;
        for (at, height) in self.row_heights(&scale).into_iter().enumerate() {
            let row = if at == 0 || at == last { Row::Given } else { Row::Blank };
            let boxes = boxes(&self.entry.rungs[at], row, self.is_shaded, scale.boxes);
            let (text, top) = (self.draw_text(at, row, &scale), block.height);
            let [boxes_top, text_top] = match self.is_text_above {
                true => [height - scale.boxes * ROW_PITCH.midpoint(1.0), scale.text[1] * 0.65],
                false => [scale.boxes, text.height].map(|own| (height - own) / 2.0),
            };
            block.place([left, top + boxes_top], boxes);
            block.place([scale.text_left, top + text_top], text).space(height);
            if self.has_text_beside() && self.entry.has_clues() && at < last {
                block.line(&[scale.text_left, width].map(|x| [x, top + height]), 0.4, FAINT);
            }
        }
        block.space(-self.row_gap(&scale) / 2.0);
        block
    }

    /// Why it does not fit this room alone, even with the smallest boxes.
    pub fn misfit(&self, room: [f32; 2]) -> Error {
        self.cause_of_misfit(room).in_puzzle(self.entry.number)
    }

    fn cause_of_misfit(&self, [width, height]: [f32; 2]) -> Error {
        let (puzzle, size) = (self.entry.puzzle, f32::from(SMALLEST_BOX));
        let limit = (width / size) as usize;
        if let Some(word) = puzzle.ladder.iter().rfind(|word| word.length() == self.letters)
            && self.letters > limit
        {
            return Error::WordTooWide { word: word.to_string(), letters: self.letters, limit };
        }
        let top = self.top_height(&self.scale(SMALLEST_BOX, width), width);
        let limit = (((height - top) / size - 1.0) / ROW_PITCH) as usize;
        if puzzle.steps() <= limit || (limit < 3 && !self.caption.is_empty()) {
            return text_too_long(puzzle);
        }
        let (from, to) = (puzzle.from().to_string(), puzzle.to().to_string());
        Error::LadderTooLong { from, to, steps: puzzle.steps(), limit }
    }

    fn has_text_beside(&self) -> bool {
        self.text_width > 0.0 && !self.is_text_above
    }

    fn scale(&self, box_size: u8, width: f32) -> Scale {
        let boxes = f32::from(box_size);
        let text_left =
            if self.has_text_beside() { (self.letters as f32 + 0.4) * boxes } else { 0.0 };
        let text_width = width - text_left;
        let clue = (4.5 + boxes * 0.2).min(4.5 + text_width / 24.0).clamp(7.5, 16.0);
        // A long ladder on small paper needs small print.
        let clue = clue.min(boxes * 0.47);
        let instruction = match self.entry.has_clues() {
            true => (clue * 0.82).max(clue.min(7.0)),
            false => clue.min(text_width / self.widest_text).clamp(MIN_INSTRUCTION_SIZE, 12.0),
        };
        let caption = (5.0 + boxes * 0.22).max(boxes * 0.38).min(6.0 + width / 32.0);
        Scale { boxes, caption, text: [instruction, clue], text_left, text_width }
    }

    fn row_gap(&self, scale: &Scale) -> f32 {
        scale.boxes * (ROW_PITCH - 1.0)
    }

    /// Each with its gap.
    fn row_heights(&self, scale: &Scale) -> Vec<f32> {
        let least = scale.boxes * ROW_PITCH;
        let needs = self.texts.iter().map(|[instruction, clue]| {
            let text = instruction.height(scale.text[0], scale.text_width)
                + clue.height(scale.text[1], scale.text_width);
            match self.is_text_above {
                true if text > 0.0 => least + text + scale.text[1] * 0.7,
                _ => least.max(text + scale.text[1] * 0.6),
            }
        });
        let needs: Vec<f32> = needs.collect();
        // Rungs are evenly spaced, except around a clue that is much longer than a rung is high.
        let usual = needs.iter().filter(|&&need| need <= scale.boxes * 1.7 && !self.is_text_above);
        let even = usual.copied().fold(least, f32::max);
        needs.into_iter().map(|need| need.max(even)).collect()
    }

    fn has_date_below(&self, width: f32) -> bool {
        !self.heading.date.is_empty() && self.one_line_width > width
    }

    /// From the top to the first row of boxes.
    fn top_height(&self, scale: &Scale, width: f32) -> f32 {
        let date = if self.has_date_below(width) { 12.0 } else { 0.0 };
        let caption = self.caption.height(scale.caption, width);
        let above_caption = if caption > 0.0 { scale.caption * 0.55 } else { 0.0 };
        HEADING_HEIGHT + date + above_caption + caption + (scale.boxes - 4.0) * 0.4
    }

    fn draw_top(&self, scale: &Scale, width: f32) -> Block {
        let Heading { number, facts, date } = &self.heading;
        let (mut block, bold, muted) = (Block::new(width), Style::bold(12.0), Style::muted(9.0));
        let (indent, baseline) = (bold.width(number) + 7.0, HEADING_HEIGHT - 4.5);
        block.write(number, bold, Align::Left, [0.0, baseline]);
        block.write(facts, muted.fitting(facts, width - indent), Align::Right, [width, baseline]);
        block.space(HEADING_HEIGHT).rule(0.5, BLACK);
        match self.has_date_below(width) {
            true => {
                block.space(12.0).write(date, muted.fitting(date, width), Align::Left, [0.0, 27.0])
            }
            false => block.write(date, muted, Align::Left, [indent, baseline]),
        };
        let align = if self.text_width == 0.0 { Align::Centre } else { Align::Left };
        let caption = self.caption.set_evenly(Style::bold(scale.caption), align, width);
        block.space(scale.caption * 0.55).push(caption);
        block
    }

    fn draw_text(&self, at: usize, row: Row, scale: &Scale) -> Block {
        let ([instruction, clue], width) = (&self.texts[at], scale.text_width);
        // The clue of a word that is given is only an example.
        let style = if row == Row::Given { Style::muted } else { Style::regular };
        let mut block = Block::new(width);
        block.push(instruction.set_evenly(Style::muted(scale.text[0]), Align::Left, width));
        block.push(clue.set_evenly(style(scale.text[1]), Align::Left, width));
        block
    }
}
