//! One puzzle a page, for a newspaper or a web page, with the answer to the one before. A paper has
//! a fixed slot, so all the cards of a run have the size of the tallest.

use super::{
    answers::answer,
    figure::{Figure, SMALLEST_BOX},
    figure_top::Top,
};
use crate::{
    error::Error,
    print::{
        content::{entry::Entry, instructions, job::Job},
        measure::{
            block::{Align, Block, THIN, rectangle},
            paragraph,
            style::{BLACK, Lettering},
        },
        options::PrintOptions,
    },
};

/// 85 mm wide, and at most as tall as a tabloid's page.
const COLUMN: [f32; 2] = [240.945, 1000.0];
const PADDING: f32 = 12.0;
/// Around a card that is printed on a size of paper.
const MARGIN: f32 = 42.0;
const TITLE_SIZES: [(f32, usize); 4] = [(17.0, 1), (14.0, 2), (12.0, 3), (10.0, 3)];

/// The width within the frame, and the most height.
fn room(options: &PrintOptions) -> [f32; 2] {
    let on_paper = options.paper.map(|paper| paper.points().map(|side| side - 2.0 * MARGIN));
    on_paper
        .unwrap_or(COLUMN.map(|side| side * enlargement(options)))
        .map(|side| side - 2.0 * PADDING)
}

/// How much larger than in a newspaper's column the type and the boxes are.
fn enlargement(options: &PrintOptions) -> f32 {
    match options.paper {
        None if options.large_print => 2.0,
        None => 1.0,
        Some(paper) if paper.is_small() && !options.large_print => 1.2,
        Some(_) => 1.5,
    }
}

pub fn title(text: &str, options: &PrintOptions, lettering: Lettering) -> Result<Block, Error> {
    let sizes = TITLE_SIZES.map(|(size, lines)| (size * enlargement(options), lines));
    paragraph::title(text, &sizes, lettering, Align::Left, room(options)[0])
}

pub fn pages(job: &Job, title: &Block) -> Result<Vec<Block>, Error> {
    let entries: Vec<&Entry> = job.entries().collect();
    let card = |at| Card::new(job, title, &entries, at);
    let mut heights = (0..entries.len()).map(|at| card(at).least_height());
    let height = heights.try_fold(0.0, |most: f32, height| height.map(|own| most.max(own)))?;
    let picked = job.options.puzzle.map_or(0..entries.len(), |number| number - 1..number);
    picked.map(|at| card(at).draw(height.ceil())).collect()
}

struct Card<'a> {
    job: &'a Job<'a>,
    head: Block,
    figure: Figure<'a>,
    foot: Block,
    /// The size of the boxes, where the card need be no taller for another's sake.
    usual_box: f32,
}

impl<'a> Card<'a> {
    fn new(job: &'a Job, title: &Block, entries: &[&'a Entry], at: usize) -> Self {
        let (Job { options, wording, lettering, .. }, entry) = (job, entries[at]);
        let (width, em) = (room(options)[0], lettering.regular(8.0 * enlargement(options)).size);
        let rule = instructions::rule(entry, wording);
        let remarks = instructions::remarks(&[entry], options.hints, wording);
        // The date has a line to itself, so that the longest month fits it.
        let (mut head, date) = (title.clone(), wording.long_date(&entry.date));
        head.text(&date, lettering.bold(em * 1.1)).text(&job.author, lettering.muted(em));
        let sentences = [vec![rule.as_str()], remarks].concat().join(" ");
        head.space(em * 0.3).text(&sentences, lettering.regular(em)).space(em * 0.8);

        let number = wording.fill("card.number", &[("number", &entry.number)]);
        let figure = Figure::new(job, entry, Top::graded(job, entry, number, String::new()), width);
        let usual_box = if entry.has_clues() { 22.0 } else { 24.0 } * enlargement(options);
        Self { job, head, figure, foot: foot(job, entries, at, em, width), usual_box }
    }

    /// The largest boxes up to `most` with which the card is no taller than `height`, and the
    /// heights of the figure's top and rows.
    fn fit(&self, most: f32, height: f32) -> Result<(u8, [f32; 2]), Error> {
        let (width, room) = (self.head.width, height - self.head.height - self.foot.height);
        let fitted = (SMALLEST_BOX..=most as u8).rev().find_map(|size| {
            let [top, rows] = self.figure.heights(size, width)?;
            (top + rows <= room + 0.01).then_some((size, [top, rows]))
        });
        fitted.ok_or_else(|| self.figure.misfit([width, room]))
    }

    fn least_height(&self) -> Result<f32, Error> {
        let (_, [top, rows]) = self.fit(self.usual_box, room(self.job.options)[1].floor())?;
        Ok(self.head.height + top + rows + self.foot.height)
    }

    /// A short ladder has somewhat larger boxes, and stands in the middle of the room that is left.
    fn draw(self, height: f32) -> Result<Block, Error> {
        let (size, [top, rows]) = self.fit(self.usual_box * 1.4, height)?;
        let (mut content, paper) = (self.head, self.job.options.paper);
        let spare = height - content.height - top - rows - self.foot.height;
        content.push(self.figure.draw(size, content.width, top + spare * 0.4));
        content.space(spare * 0.6).push(self.foot);

        let outer = [content.width, height].map(|side| side + 2.0 * PADDING);
        let (paper, corner) = paper.map_or((outer, 0.0), |paper| (paper.points(), MARGIN));
        let mut page = Block::sized(paper);
        page.outline(&rectangle([corner + 0.5; 2], outer.map(|side| side - 1.0)), 1.0, BLACK);
        page.place([corner + PADDING, corner + PADDING - 2.0], content);
        Ok(page)
    }
}

/// The answer to the card before. One that holds a word which this card asks for waits for the next
/// card. Where it can wait no longer, it leaves that word out.
fn foot(job: &Job, entries: &[&Entry], at: usize, em: f32, width: f32) -> Block {
    let (wording, lettering) = (&job.wording, job.lettering);
    let is_asked_for = |word, on: usize| entries[on].words_to_find().any(|its| its == word);
    let waits = |of: usize| {
        of + 2 < entries.len()
            && entries[of].puzzle.ladder.iter().any(|word| is_asked_for(word, of + 1))
    };
    let mut block = Block::new(width);
    if at > 0 {
        block.space(em * 1.2).rule(THIN, BLACK);
    }
    let mut has_others = false;
    for of in (at.saturating_sub(2)..at).filter(|&of| of + 1 == at || waits(of)) {
        let entry = entries[of];
        let heading = match entry.date.is_empty() {
            true => wording.fill("card.answer.number", &[("number", &entry.number)]),
            false => wording.fill("card.answer.date", &[("date", &wording.long_date(&entry.date))]),
        };
        block.space(em * 0.5);
        if of + 1 == at && waits(of) {
            block.text(&wording.fill("card.later", &[("answer", &heading)]), lettering.muted(em));
            continue;
        }
        let is_shown = |row: usize| !is_asked_for(&entry.puzzle.ladder[row], at);
        block.text(&heading, lettering.bold(em)).space(em * 0.15);
        block.push(answer(job, entry, &is_shown, em * 1.05, width));
        has_others |= entry.may_have_other_answers();
    }
    if has_others {
        block.space(em * 0.15).text(wording.say("card.others"), lettering.muted(em * 0.9));
    }
    block.space(if at > 0 { -em * 0.5 } else { 0.0 });
    block
}
