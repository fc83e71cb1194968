//! What is on a page. Lengths are in points, from its top left corner.

use super::font::Text;

/// From 0 for black to 255 for white. Greys survive a photocopier, where colours may not.
pub type Grey = u8;

pub const BLACK: Grey = 0;
/// For remarks and labels.
pub const MUTED: Grey = 80;
/// For lines that only separate.
pub const FAINT: Grey = 190;

pub type Point = [f32; 2];

#[derive(Clone, Copy)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn right(self) -> f32 {
        self.left + self.width
    }

    pub fn bottom(self) -> f32 {
        self.top + self.height
    }

    pub fn corners(self) -> Vec<Point> {
        let (left, top, right, bottom) = (self.left, self.top, self.right(), self.bottom());
        vec![[left, top], [right, top], [right, bottom], [left, bottom]]
    }
}

#[derive(Clone)]
pub enum Mark {
    Text { text: Text, baseline_start: Point, grey: Grey },
    Line { points: Vec<Point>, closed: bool, thickness: f32, grey: Grey },
    Fill { corners: Vec<Point>, grey: Grey },
}

/// Marks, in the order of painting.
#[derive(Clone, Default)]
pub struct Page(pub Vec<Mark>);

impl Page {
    pub fn write(&mut self, text: Text, baseline_start: Point, grey: Grey) {
        self.0.push(Mark::Text { text, baseline_start, grey });
    }

    pub fn line(&mut self, points: &[Point], thickness: f32, grey: Grey) {
        self.0.push(Mark::Line { points: points.into(), closed: false, thickness, grey });
    }

    pub fn outline(&mut self, area: Area, thickness: f32, grey: Grey) {
        self.0.push(Mark::Line { points: area.corners(), closed: true, thickness, grey });
    }

    pub fn fill(&mut self, corners: Vec<Point>, grey: Grey) {
        self.0.push(Mark::Fill { corners, grey });
    }
}
