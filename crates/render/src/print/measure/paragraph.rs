//! Breaking text into lines.

use std::ops::Range;

use super::{
    block::{Align, Block, Role},
    font::Font,
    style::{Lettering, Style},
};
use crate::error::Error;

/// From one baseline to the next, in ems.
const LEADING: f32 = 1.3;
const MAX_TITLE_LINES: usize = 3;
/// Far more than any title, caption or clue that fits. It spares measuring one that cannot.
pub const MAX_CHARACTERS: usize = 1_000;

/// Text whose words are measured once, so that it is cheap to try it at many sizes and widths.
pub struct Paragraph {
    /// Each with its width in ems.
    words: Vec<(String, f32)>,
    space: f32,
    font: Font,
}

impl Paragraph {
    pub fn new(text: &str, font: Font) -> Self {
        let words = text.split(' ').filter(|word| !word.is_empty());
        let words = words.map(|word| (word.into(), font.width(word))).collect();
        Self { words, space: font.width(" "), font }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// Its width on one line.
    pub fn width(&self, size: f32) -> f32 {
        (self.words.iter().map(|word| word.1 + self.space).sum::<f32>() - self.space).max(0.0)
            * size
    }

    /// `size`, or less if a word would be wider than the line: words are never broken.
    pub fn size_within(&self, size: f32, width: f32) -> f32 {
        self.words.iter().map(|word| width / word.1).fold(size, f32::min)
    }

    pub fn height(&self, size: f32, width: f32) -> f32 {
        let size = self.size_within(size, width);
        self.lines(width / size).count() as f32 * size * LEADING
    }

    /// Sets it in its own font. Lines are about equally long, so the last is not a lone word.
    pub fn set_evenly(&self, style: Style, align: Align, width: f32) -> Block {
        let size = self.size_within(style.size, width);
        let (mut ems, lines) = (width / size, self.lines(width / size).count());
        while lines > 1 && ems > 1.0 && self.lines(ems - 0.5).count() == lines {
            ems -= 0.5;
        }
        self.set_lines(ems, Style { size, ..style }, align, width)
    }

    /// Sets it in its own font, with each line as full as can be.
    pub fn set(&self, style: Style, align: Align, width: f32) -> Block {
        let size = self.size_within(style.size, width);
        self.set_lines(width / size, Style { size, ..style }, align, width)
    }

    fn set_lines(&self, ems: f32, style: Style, align: Align, width: f32) -> Block {
        let (mut block, style) = (Block::new(width), Style { font: self.font, ..style });
        for line in self.lines(ems) {
            let words: Vec<&str> = self.words[line].iter().map(|word| word.0.as_str()).collect();
            let anchor = [align.share(width), block.height + style.size];
            block.write(&words.join(" "), style, align, anchor).space(style.size * LEADING);
        }
        block.tagged(Role::Paragraph)
    }

    /// The words of each line that is `ems` wide.
    fn lines(&self, ems: f32) -> impl Iterator<Item = Range<usize>> {
        let mut start = 0;
        std::iter::from_fn(move || {
            let mut used = self.words.get(start)?.1;
            let more = self.words[start + 1..].iter().take_while(|word| {
                used += self.space + word.1;
                used <= ems + 0.001
            });
            let line = start..start + 1 + more.count();
            start = line.end;
            Some(line)
        })
    }
}

impl Block {
    /// Adds a paragraph at the bottom.
    pub fn text(&mut self, text: &str, style: Style) -> &mut Self {
        self.push(Paragraph::new(text, style.font).set(style, Align::Left, self.width))
    }

    /// Adds a heading at the bottom.
    pub fn heading(&mut self, text: &str, style: Style, align: Align) -> &mut Self {
        let lines = Paragraph::new(text, style.font).set_evenly(style, align, self.width);
        self.push(lines.tagged(Role::Heading))
    }

    /// Adds a paragraph of centred lines at the bottom.
    pub fn centred(&mut self, text: &str, style: Style) -> &mut Self {
        self.push(Paragraph::new(text, style.font).set_evenly(style, Align::Centre, self.width))
    }
}

/// Sets a title at the first of the `sizes` at which it needs no more lines than go with that size.
/// The last of them allows three lines.
pub fn title(
    text: &str,
    sizes: &[(f32, usize)],
    lettering: Lettering,
    align: Align,
    width: f32,
) -> Result<Block, Error> {
    let too_long = Error::TitleTooLong { lines: MAX_TITLE_LINES };
    if text.chars().count() > MAX_CHARACTERS {
        return Err(too_long);
    }
    let title = Paragraph::new(text, lettering.bold(0.0).font);
    let mut styles = sizes.iter().map(|&(size, lines)| (lettering.bold(size), lines));
    let fitting = styles.find(|&(Style { size, .. }, lines)| {
        title.size_within(size, width) == size && title.lines(width / size).count() <= lines
    });
    Ok(title.set_evenly(fitting.ok_or(too_long)?.0, align, width).tagged(Role::Title))
}
