//! The document model. A layout stacks blocks into pages, and a back end writes their marks.
//!
//! Lengths are in points, from the top left corner of a block.

use super::style::{Grey, Style};

/// The thinnest line that printers take.
pub const THIN: f32 = 0.75;

pub type Point = [f32; 2];

pub struct Document {
    pub title: String,
    /// Empty where there is none.
    pub author: String,
    /// The code of its language.
    pub language: &'static str,
    /// Each has the size of its paper.
    pub pages: Vec<Block>,
}

/// What a run of marks is to a screen reader.
#[derive(Clone, PartialEq, Eq)]
pub enum Role {
    Title,
    Heading,
    Paragraph,
    /// Text in pieces, and how to read it out.
    Spoken(String),
    /// A drawing, and what it shows.
    Figure(String),
    /// A running head or a page number, which is not read out.
    Furniture,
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
    /// The marks from here to the next `End` are one thing. These runs do not nest.
    Begin(Role),
    End,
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

    /// Makes all its marks one thing, whatever they were.
    pub fn tagged(mut self, role: Role) -> Self {
        self.marks.retain(|mark| !matches!(mark, Mark::Begin(_) | Mark::End));
        if !self.marks.is_empty() {
            self.marks.insert(0, Mark::Begin(role));
            self.marks.push(Mark::End);
        }
        self
    }

    /// Each line of its text.
    pub fn texts(&self) -> impl Iterator<Item = (&str, Style)> {
        self.marks.iter().filter_map(|mark| match mark {
            Mark::Text { text, style, .. } => Some((text.as_str(), *style)),
            _ => None,
        })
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
                Mark::Begin(_) | Mark::End => continue,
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
