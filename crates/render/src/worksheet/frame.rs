//! The head and foot that a run of pages shares.

use unicode_normalization::UnicodeNormalization;

use super::{
    Paper,
    font::{Fonts, Text, Weight},
    page::{Area, BLACK, MUTED, Page},
    wrap::wrap,
};
use crate::Error;

const DEFAULT_TITLE: &str = "Word ladders";
const MARGIN: f32 = 42.0;
const FOOT_HEIGHT: f32 = 18.0;
const LEADING: f32 = 1.35;
const INSTRUCTION_SIZE: f32 = 11.0;
/// Type sizes to try, each with the lines that a title may take at that size.
const TITLE_SIZES: [(f32, usize); 5] = [(24.0, 1), (20.0, 1), (18.0, 2), (15.0, 2), (13.0, 3)];
/// Far more than three lines hold. It spares wrapping a text that cannot fit.
const MAX_TITLE_CHARACTERS: usize = 1_000;
const TITLE_TOO_LONG: Error = Error::TitleTooLong { lines: TITLE_SIZES[TITLE_SIZES.len() - 1].1 };

/// The user's title as it will be printed, or the default for a blank one.
pub fn title(given: Option<&str>, fonts: &Fonts) -> Result<String, Error> {
    const SOFT_HYPHEN: char = '\u{ad}';
    let visible: String = given.unwrap_or("").nfc().filter(|&c| c != SOFT_HYPHEN).collect();
    let title = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    fonts.check(&title)?;
    match title.chars().count() {
        0 => Ok(DEFAULT_TITLE.into()),
        1..=MAX_TITLE_CHARACTERS => Ok(title),
        _ => Err(TITLE_TOO_LONG),
    }
}

pub struct Frame<'a> {
    /// The room that is left between head and foot.
    pub body: Area,
    head: Page,
    /// What comes before a page's number.
    foot: &'static str,
    fonts: &'a Fonts,
}

impl<'a> Frame<'a> {
    pub fn for_puzzles(
        fonts: &'a Fonts,
        paper: Paper,
        title: &str,
        instructions: &[String],
    ) -> Result<Self, Error> {
        let mut frame = Self::empty(fonts, paper, "Page");
        frame.add_name_and_date();
        frame.add_title(title)?;
        frame.add_instructions(instructions);
        Ok(frame)
    }

    pub fn for_key(
        fonts: &'a Fonts,
        paper: Paper,
        title: &str,
        instructions: &[String],
    ) -> Result<Self, Error> {
        let mut frame = Self::empty(fonts, paper, "Answer key, page");
        frame.add_line(fonts.set("Answer key", Weight::Bold, 14.0));
        frame.add_title(title)?;
        frame.add_instructions(instructions);
        Ok(frame)
    }

    /// Puts the head and a numbered foot on each page.
    pub fn around(&self, bodies: Vec<Page>) -> Vec<Page> {
        let total = bodies.len();
        let pages = (1..).zip(bodies).map(|(number, body)| {
            let mut page = self.head.clone();
            page.0.extend(body.0);
            let foot = format!("{} {number} of {total}", self.foot);
            let foot = self.fonts.set(&foot, Weight::Regular, 9.0);
            let start = [self.body.right() - foot.width(), self.body.bottom() + FOOT_HEIGHT];
            page.write(foot, start, MUTED);
            page
        });
        pages.collect()
    }

    fn empty(fonts: &'a Fonts, paper: Paper, foot: &'static str) -> Self {
        let [width, height] = paper.size().map(|side| side - 2.0 * MARGIN);
        let body = Area { left: MARGIN, top: MARGIN, width, height: height - FOOT_HEIGHT / 2.0 };
        Self { body, head: Page::default(), foot, fonts }
    }

    fn add_name_and_date(&mut self) {
        let Area { left, top, width, .. } = self.body;
        let baseline = top + 14.0;
        for (label, [start, end]) in [("Name", [0.0, 0.62]), ("Date", [0.66, 1.0])] {
            let label = self.fonts.set(label, Weight::Regular, INSTRUCTION_SIZE);
            let blank = [left + start * width + label.width() + 6.0, left + end * width];
            self.head.write(label, [left + start * width, baseline], BLACK);
            self.head.line(&blank.map(|x| [x, baseline + 2.0]), 0.6, BLACK);
        }
        self.skip(28.0);
    }

    fn add_title(&mut self, title: &str) -> Result<(), Error> {
        let width = self.body.width;
        let fitting = TITLE_SIZES.into_iter().find_map(|(size, most_lines)| {
            let lines = wrap(self.fonts, title, Weight::Bold, size, width);
            let fits = lines.len() <= most_lines && lines.iter().all(|line| line.width() <= width);
            fits.then_some(lines)
        });
        fitting.ok_or(TITLE_TOO_LONG)?.into_iter().for_each(|line| self.add_line(line));
        self.skip(3.0);
        Ok(())
    }

    fn add_instructions(&mut self, paragraphs: &[String]) {
        for paragraph in paragraphs {
            let lines =
                wrap(self.fonts, paragraph, Weight::Regular, INSTRUCTION_SIZE, self.body.width);
            lines.into_iter().for_each(|line| self.add_line(line));
        }
        self.skip(7.0);
        let ends = [self.body.left, self.body.right()].map(|x| [x, self.body.top]);
        self.head.line(&ends, 1.0, BLACK);
        self.skip(14.0);
    }

    fn add_line(&mut self, line: Text) {
        let size = line.size;
        self.head.write(line, [self.body.left, self.body.top + size], BLACK);
        self.skip(size * LEADING);
    }

    fn skip(&mut self, height: f32) {
        self.body.top += height;
        self.body.height -= height;
    }
}
