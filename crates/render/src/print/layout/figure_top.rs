//! What stands above a puzzle's boxes: a ruled heading, and the caption.

use crate::print::{
    content::{entry::Entry, job::Job, rung::capitalized},
    measure::{
        block::{Align, Block, Role, THIN},
        paragraph::Paragraph,
        style::{BLACK, Lettering, Style},
    },
};

/// Room for a caption, in ems of the smallest type.
const MIN_CAPTION_WIDTH: f32 = 16.0;

pub struct Top {
    lettering: Lettering,
    number: String,
    /// The steps, and perhaps the grade.
    facts: String,
    date: String,
    /// The widths that the heading needs for one line, without its date and with it.
    widths: [f32; 2],
    caption: Paragraph,
    /// Whether the caption is centred, as boxes with nothing beside them are.
    pub is_centred: bool,
}

impl Top {
    pub fn new(job: &Job, entry: &Entry, number: String, facts: String, date: String) -> Self {
        let lettering = job.lettering;
        let caption = Paragraph::new(&entry.caption, lettering.bold(0.0).font);
        let mut top =
            Self { lettering, number, facts, date, widths: [0.0; 2], caption, is_centred: false };
        let [bold, muted] = top.styles();
        let bare = bold.width(&top.number) + muted.width(&top.facts) + muted.size;
        top.widths = [bare, bare + muted.width(&top.date) + muted.size];
        top
    }

    /// For a solver who chooses: with the grade beside the steps.
    pub fn graded(job: &Job, entry: &Entry, number: String, date: String) -> Self {
        let grade = entry.par.map(|par| capitalized(job.wording.grade(par.grade)) + " · ");
        let facts = grade.unwrap_or_default() + &entry.steps(&job.wording);
        Self::new(job, entry, number, facts, date)
    }

    pub fn has_caption(&self) -> bool {
        !self.caption.is_empty()
    }

    pub fn fits(&self, width: f32) -> bool {
        let least = self.lettering.least();
        let room_for_caption = (MIN_CAPTION_WIDTH * least).min(150.0);
        width >= self.widths[0]
            && (!self.has_caption() || width >= room_for_caption)
            && self.caption.size_within(least, width) == least
    }

    /// Down to the first row of boxes.
    pub fn height(&self, boxes: f32, width: f32) -> f32 {
        let (size, [bold, muted]) = (self.caption_size(boxes, width), self.styles());
        let date = if self.has_date_below(width) { muted.size * 4.0 / 3.0 } else { 0.0 };
        let caption = self.caption.height(size, width);
        let above_caption = if caption > 0.0 { size * 0.55 } else { 0.0 };
        bold.size * 4.0 / 3.0 + date + above_caption + caption + (boxes - 4.0) * 0.4
    }

    pub fn draw(&self, boxes: f32, width: f32) -> Block {
        let (mut block, [bold, muted]) = (Block::new(width), self.styles());
        let (baseline, date) = (bold.size * 0.96, self.date.as_str());
        block.write(&self.number, bold, Align::Left, [0.0, baseline]);
        block.write(&self.facts, muted, Align::Right, [width, baseline]);
        block.space(bold.size * 4.0 / 3.0).rule(THIN, BLACK);
        if self.has_date_below(width) {
            let start = [0.0, block.space(muted.size * 4.0 / 3.0).height - 1.0];
            block.write(date, muted.fitting(date, width), Align::Left, start);
        } else {
            block.write(
                date,
                muted,
                Align::Left,
                [bold.width(&self.number) + muted.size, baseline],
            );
        }
        let style = self.lettering.bold(self.caption_size(boxes, width));
        let align = if self.is_centred { Align::Centre } else { Align::Left };
        let mut block = block.tagged(Role::Heading);
        block.space(style.size * 0.55).push(self.caption.set_evenly(style, align, width));
        block
    }

    /// Of the number, and of the rest of the heading.
    fn styles(&self) -> [Style; 2] {
        let size = if self.lettering.is_for_beginners { 11.0 } else { 9.0 };
        [self.lettering.bold(size + 3.0), self.lettering.muted(size)]
    }

    fn caption_size(&self, boxes: f32, width: f32) -> f32 {
        let size = (5.0 + boxes * 0.22).max(boxes * 0.38).min(6.0 + width / 32.0);
        size.max(if self.lettering.is_for_beginners { 12.0 } else { 0.0 })
            .max(self.lettering.least())
    }

    fn has_date_below(&self, width: f32) -> bool {
        !self.date.is_empty() && self.widths[1] > width
    }
}
