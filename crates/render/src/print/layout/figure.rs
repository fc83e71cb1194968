//! One puzzle in a column: its top, and the rows of boxes with their clues.

use super::{
    boxes::{Row, boxes, row_pitch, smallest_box, span},
    figure_top::Top,
};
use crate::{
    error::Error,
    print::{
        content::{
            entry::{Entry, text_too_long},
            job::Job,
        },
        measure::{
            block::{Align, Block, THIN},
            paragraph::Paragraph,
            style::FAINT,
        },
    },
};

/// Of a box, in points: 5 mm.
pub const SMALLEST_BOX: u8 = 14;
/// Room for the heading, above a narrow ladder.
const MIN_WIDTH: f32 = 80.0;
/// Of the text beside the boxes, in ems: for instructions alone, and for clues.
const MIN_TEXT_WIDTHS: [f32; 2] = [8.0, 12.0];
/// In points. Large type takes more lines rather than more width than this.
const AMPLE_TEXT_WIDTH: f32 = 145.0;
/// The size that the text beside a rung keeps while its boxes allow: for most, and for a child.
const PROMPT_SIZES: [f32; 2] = [8.5, 14.0];
/// Where clues would leave only smaller boxes than this beside them, they go above the boxes.
const SMALLEST_BOX_BESIDE_CLUES: f32 = 20.0;
/// From one mixed clue to the next, and from its dot to its text, in ems.
const LIST_GAP: f32 = 0.55;
const LIST_INDENT: f32 = 0.9;

pub struct Figure<'a> {
    job: &'a Job<'a>,
    entry: &'a Entry<'a>,
    top: Top,
    /// For each rung, its instruction and its clue.
    texts: Vec<[Paragraph; 2]>,
    /// The clues that are out of order.
    list: Vec<Paragraph>,
    /// The least width that text needs beside the boxes. It is 0 if there is none.
    text_width: f32,
    /// The longest text on one line, in ems.
    widest_text: f32,
    prompt_size: f32,
    is_text_above: bool,
    /// The width of the longest word, in boxes.
    span: f32,
    row_pitch: f32,
    smallest_box: u8,
}

/// The measures that follow from the size of the boxes and the width of the column.
struct Scale {
    boxes: f32,
    width: f32,
    /// The type sizes of an instruction and a clue.
    text: [f32; 2],
    text_left: f32,
    text_width: f32,
}

impl<'a> Figure<'a> {
    /// `page_width` is the most that any column could have.
    pub fn new(job: &'a Job, entry: &'a Entry, mut top: Top, page_width: f32) -> Self {
        let paragraph = |text: &String| Paragraph::new(text, job.lettering.regular(0.0).font);
        let texts = entry.rungs.iter().map(|rung| [&rung.instruction, &rung.clue].map(paragraph));
        let (texts, list) =
            (Vec::from_iter(texts), Vec::from_iter(entry.mixed_clues.iter().map(paragraph)));
        let widths = texts.as_flattened().iter().chain(&list).map(|text| text.width(1.0));
        let widest_text = widths.fold(0.0, f32::max);
        let prompt_size =
            job.lettering.regular(PROMPT_SIZES[usize::from(entry.is_for_beginners())]).size;
        let ems = widest_text.min(MIN_TEXT_WIDTHS[usize::from(entry.has_clues())]);
        let text_width = (ems * prompt_size).min(AMPLE_TEXT_WIDTH);
        let span = entry.rungs.iter().map(span).fold(0.0, f32::max);
        let given = entry.rungs.iter().filter(|rung| rung.is_given);
        let smallest = given.map(|rung| smallest_box(rung, job.lettering));
        let smallest = smallest.fold(f32::from(SMALLEST_BOX), f32::max);
        let beside = page_width - (span + 0.4) * SMALLEST_BOX_BESIDE_CLUES.max(smallest);
        top.is_centred = text_width == 0.0;
        let (is_text_above, smallest_box) = (text_width > beside.max(0.0), smallest as u8);
        Self {
            job,
            entry,
            top,
            texts,
            list,
            text_width,
            widest_text,
            prompt_size,
            is_text_above,
            span,
            row_pitch: row_pitch(&entry.rungs),
            smallest_box,
        }
    }

    /// The heights of its top and of its rows, unless a column of this width is too narrow.
    pub fn heights(&self, box_size: u8, width: f32) -> Option<[f32; 2]> {
        let (scale, least) = (self.scale(box_size, width), self.job.lettering.least());
        let is_legible = |text: &Paragraph, width| text.size_within(least, width) == least;
        // Boxes that are large already do not grow at the cost of the clues.
        let text_share = if box_size > 40 { 0.46 } else { 0.36 };
        let fits = box_size >= self.smallest_box
            && width >= MIN_WIDTH.max(self.span * scale.boxes)
            && self.top.fits(width)
            && (!self.has_text_beside()
                || scale.text_width >= self.text_width.max(width * text_share))
            && self.texts.as_flattened().iter().all(|text| is_legible(text, scale.text_width))
            && self.list.iter().all(|clue| is_legible(clue, self.list_width(&scale)));
        fits.then(|| {
            let rows = self.row_heights(&scale).iter().sum::<f32>() - self.row_gap(&scale);
            let list = self.list_top(&scale, rows) + self.list_height(&scale);
            [
                self.top.height(scale.boxes, width),
                if self.list.is_empty() { rows } else { rows.max(list) },
            ]
        })
    }

    /// Its rows start at `top`, which figures side by side share.
    pub fn draw(&self, box_size: u8, width: f32, top: f32) -> Block {
        let scale = self.scale(box_size, width);
        let mut block = self.top.draw(scale.boxes, width);
        // Each row has half of the gap above it, and half below.
        block.height = top - self.row_gap(&scale) / 2.0;
        let left = if self.top.is_centred { (width - self.span * scale.boxes) / 2.0 } else { 0.0 };
        let has_rules = self.has_text_beside() && self.entry.has_clues() && self.list.is_empty();
        for (at, height) in self.row_heights(&scale).into_iter().enumerate() {
            let rung = &self.entry.rungs[at];
            let boxes =
                boxes(self.job, rung, Row::in_puzzle(rung), self.job.options.hints, scale.boxes);
            let (text, top) = (self.draw_text(at, &scale), block.height);
            let [boxes_top, text_top] = match self.is_text_above {
                true => [height - scale.boxes - self.row_gap(&scale) / 2.0, scale.text[1] * 0.3],
                false => [scale.boxes, text.height].map(|own| (height - own) / 2.0),
            };
            if has_rules && at > 0 {
                block.line(&[scale.text_left, width].map(|x| [x, top]), THIN, FAINT);
            }
            block.place([left, top + boxes_top], boxes);
            block.place([scale.text_left, top + text_top], text).space(height);
        }
        block.space(-self.row_gap(&scale) / 2.0);
        if !self.list.is_empty() {
            let (list, list_top) =
                (self.draw_list(&scale), top + self.list_top(&scale, block.height - top));
            block.height = block.height.max(list_top + list.height);
            block.place([width - list.width, list_top], list);
        }
        block
    }

    /// Why it does not fit this room alone, even with the smallest boxes.
    pub fn misfit(&self, room: [f32; 2]) -> Error {
        self.cause_of_misfit(room).in_puzzle(self.entry.place)
    }

    fn cause_of_misfit(&self, [width, height]: [f32; 2]) -> Error {
        let (puzzle, size) = (self.entry.puzzle, f32::from(self.smallest_box));
        let limit = (width / size) as usize;
        if let Some(word) = puzzle.ladder.iter().max_by_key(|word| word.length())
            && self.span * size > width
        {
            return Error::WordTooWide { word: word.to_string(), letters: word.length(), limit };
        }
        let limit =
            (((height - self.top.height(size, width)) / size - 1.0) / self.row_pitch) as usize;
        if puzzle.steps() <= limit || (limit < 3 && self.top.has_caption()) {
            return text_too_long(puzzle);
        }
        let (from, to) = (puzzle.from().to_string(), puzzle.to().to_string());
        Error::LadderTooLong { from, to, steps: puzzle.steps(), limit }
    }

    fn has_text_beside(&self) -> bool {
        self.text_width > 0.0 && !self.is_text_above
    }

    fn scale(&self, box_size: u8, width: f32) -> Scale {
        let (boxes, least) = (f32::from(box_size), self.job.lettering.least());
        let text_left = if self.has_text_beside() { (self.span + 0.4) * boxes } else { 0.0 };
        let text_width = width - text_left;
        // A long ladder on small paper needs small print.
        let prompt = self.prompt_size.min(boxes * 0.5).max(least);
        let clue = (4.5 + boxes * 0.2).min(4.5 + text_width / 24.0).clamp(prompt, 18.0);
        let clue =
            if self.entry.is_for_beginners() { clue.max((boxes * 0.36).min(18.0)) } else { clue };
        let instruction = match self.entry.has_clues() {
            true => (clue * 0.82).max(prompt * 0.86).max(least),
            false => clue.min(text_width / self.widest_text).max(prompt),
        };
        Scale { boxes, width, text: [instruction, clue], text_left, text_width }
    }

    fn row_gap(&self, scale: &Scale) -> f32 {
        scale.boxes * (self.row_pitch - 1.0)
    }

    /// Each with its gap.
    fn row_heights(&self, scale: &Scale) -> Vec<f32> {
        let least = scale.boxes + self.row_gap(scale);
        let needs = self.texts.iter().map(|[instruction, clue]| {
            let text = instruction.height(scale.text[0], scale.text_width)
                + clue.height(scale.text[1], scale.text_width);
            match self.is_text_above {
                true if text > 0.0 => least + text + scale.text[1] * 0.2,
                _ => least.max(text + scale.text[1] * 0.45),
            }
        });
        let needs: Vec<f32> = needs.collect();
        // Rungs are evenly spaced, except around a clue that is much longer than a rung is high.
        let usual = needs.iter().filter(|&&need| need <= scale.boxes * 1.7 && !self.is_text_above);
        let even = usual.copied().fold(least, f32::max);
        needs.into_iter().map(|need| need.max(even)).collect()
    }

    fn draw_text(&self, at: usize, scale: &Scale) -> Block {
        let ([instruction, clue], lettering) = (&self.texts[at], self.job.lettering);
        // An instruction stands back where there is a clue to read.
        let style = match self.entry.has_clues() {
            true => lettering.muted(scale.text[0]),
            false => lettering.regular(scale.text[0]),
        };
        let mut block = Block::new(scale.text_width);
        block.push(instruction.set_evenly(style, Align::Left, block.width));
        block.push(clue.set_evenly(lettering.regular(scale.text[1]), Align::Left, block.width));
        block
    }

    /// Mixed clues stand beside the boxes where the rungs have no text of their own.
    fn is_list_beside(&self) -> bool {
        self.has_text_beside() && self.texts.as_flattened().iter().all(Paragraph::is_empty)
    }

    /// From the top of the first row.
    fn list_top(&self, scale: &Scale, rows: f32) -> f32 {
        if self.is_list_beside() { 0.0 } else { rows + scale.text[1] }
    }

    /// Of a clue, without its dot.
    fn list_width(&self, scale: &Scale) -> f32 {
        let whole = if self.is_list_beside() { scale.text_width } else { scale.width };
        whole - scale.text[1] * LIST_INDENT
    }

    fn list_height(&self, scale: &Scale) -> f32 {
        let (size, width) = (scale.text[1], self.list_width(scale));
        let heights = self.list.iter().map(|clue| clue.height(size, width) + size * LIST_GAP);
        heights.sum::<f32>() - size * LIST_GAP
    }

    fn draw_list(&self, scale: &Scale) -> Block {
        let (style, width) = (self.job.lettering.regular(scale.text[1]), self.list_width(scale));
        let mut block = Block::new(width + style.size * LIST_INDENT);
        for clue in &self.list {
            let (clue, top) = (clue.set_evenly(style, Align::Left, width), block.height);
            block.write("•", style, Align::Left, [0.0, top + style.size]);
            block.space(clue.height + style.size * LIST_GAP);
            block.place([style.size * LIST_INDENT, top], clue);
        }
        block.space(-style.size * LIST_GAP);
        block
    }
}
