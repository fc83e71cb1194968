//! The document model. A layout stacks blocks into pages, and a back end writes their marks.
//!
//! Lengths are in points, from the top left corner of a block.

use super::font::Font;

/// From 0 for black to 255 for white. Greys survive a photocopier, where colours may not.
pub type Grey = u8;

pub const BLACK: Grey = 0;
/// For remarks and labels.
pub const MUTED: Grey = 80;
/// For lines that only separate.
pub const FAINT: Grey = 190;

pub type Point = [f32; 2];

pub struct Document {
    pub title: String,
    /// The code of its language.
    pub language: &'static str,
    /// Each has the size of its paper.
    pub pages: Vec<Block>,
}

/// How text looks.
#[derive(Clone, Copy)]
pub struct Style {
    pub font: Font,
    pub size: f32,
    pub grey: Grey,
}

impl Style {
    pub const fn regular(size: f32) -> Self {
        Self { font: Font::Regular, size, grey: BLACK }
    }

    pub const fn bold(size: f32) -> Self {
        Self { font: Font::Bold, size, grey: BLACK }
    }

    pub const fn muted(size: f32) -> Self {
        Self { font: Font::Regular, size, grey: MUTED }
    }

    pub fn width(self, text: &str) -> f32 {
        self.font.width(text) * self.size
    }

    /// The same, made smaller if `text` would be wider than `width`.
    pub fn fitting(self, text: &str, width: f32) -> Self {
        Self { size: self.size.min(width / self.font.width(text)), ..self }
    }
}

/// Which part of a line is at the place given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of a width lies before that place.
    pub fn share(self, width: f32) -> f32 {
        width * [0.0, 0.5, 1.0][self as usize]
    }
}

#[derive(Clone)]
pub enum Mark {
    /// One line. `start` is on its baseline.
    Text {
        text: String,
        style: Style,
        start: Point,
    },
    Line {
        points: Vec<Point>,
        closed: bool,
        thickness: f32,
        grey: Grey,
    },
    Fill {
        corners: Vec<Point>,
        grey: Grey,
    },
}

/// A rectangle of marks, in the order of painting.
#[derive(Clone, Default)]
pub struct Block {
    pub width: f32,
    pub height: f32,
    pub marks: Vec<Mark>,
}

impl Block {
    /// An empty block, which grows downwards as things are pushed.
    pub fn new(width: f32) -> Self {
        Self { width, ..Self::default() }
    }

    pub fn sized([width, height]: [f32; 2]) -> Self {
        Self { width, height, ..Self::default() }
    }

    /// Adds a block at the bottom, in the middle if it is narrower.
    pub fn push(&mut self, block: Self) -> &mut Self {
        let height = block.height;
        self.place([(self.width - block.width) / 2.0, self.height], block).space(height)
    }

    pub fn space(&mut self, height: f32) -> &mut Self {
        self.height += height;
        self
    }

    /// Draws a line along the bottom.
    pub fn rule(&mut self, thickness: f32, grey: Grey) -> &mut Self {
        self.line(&[[0.0, self.height], [self.width, self.height]], thickness, grey)
    }

    /// Paints a block with its corner at a point. This block keeps its size.
    pub fn place(&mut self, [left, top]: Point, mut block: Self) -> &mut Self {
        for mark in &mut block.marks {
            let points = match mark {
                Mark::Text { start, .. } => std::slice::from_mut(start),
                Mark::Line { points, .. } | Mark::Fill { corners: points, .. } => points,
            };
            points.iter_mut().for_each(|[x, y]| (*x, *y) = (*x + left, *y + top));
        }
        self.marks.append(&mut block.marks);
        self
    }

    pub fn write(&mut self, text: &str, style: Style, align: Align, [x, y]: Point) -> &mut Self {
        if !text.is_empty() {
            let before = if align == Align::Left { 0.0 } else { align.share(style.width(text)) };
            self.marks.push(Mark::Text { text: text.into(), style, start: [x - before, y] });
        }
        self
    }

    pub fn line(&mut self, points: &[Point], thickness: f32, grey: Grey) -> &mut Self {
        self.marks.push(Mark::Line { points: points.into(), closed: false, thickness, grey });
        self
    }

    pub fn outline(&mut self, points: &[Point], thickness: f32, grey: Grey) -> &mut Self {
        self.marks.push(Mark::Line { points: points.into(), closed: true, thickness, grey });
        self
    }

    pub fn fill(&mut self, corners: &[Point], grey: Grey) -> &mut Self {
        self.marks.push(Mark::Fill { corners: corners.into(), grey });
        self
    }
}

/// The corners of a rectangle, clockwise from its top left one.
pub fn rectangle([left, top]: Point, [width, height]: [f32; 2]) -> [Point; 4] {
    [[left, top], [left + width, top], [left + width, top + height], [left, top + height]]
}

/// Stacks blocks on `first`, and then on further pages, none taller than `height`.
pub fn flow(first: Block, blocks: impl IntoIterator<Item = Block>, height: f32) -> Vec<Block> {
    let (mut pages, mut page) = (Vec::new(), first);
    for block in blocks {
        if page.height + block.height > height && page.height > 0.0 {
            let next = Block::new(page.width);
            pages.push(std::mem::replace(&mut page, next));
        }
        page.push(block);
    }
    pages.push(page);
    pages
}

/// To a hundredth of a point, which is finer than any printer and keeps files short.
pub fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
