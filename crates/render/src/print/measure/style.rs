//! How text looks.

use super::font::Font;

/// From 0 for black to 255 for white. Greys survive a photocopier, where colours may not.
pub type Grey = u8;

pub const BLACK: Grey = 0;
/// For remarks and labels.
pub const MUTED: Grey = 80;
/// For lines that only separate.
pub const FAINT: Grey = 200;

/// The least that printers take, in points.
const SMALLEST_TYPE: f32 = 7.0;
const SMALLEST_LARGE_PRINT: f32 = 16.0;

#[derive(Clone, Copy)]
pub struct Style {
    pub font: Font,
    pub size: f32,
    pub grey: Grey,
}

impl Style {
    pub fn width(self, text: &str) -> f32 {
        self.font.width(text) * self.size
    }

    /// The same, made smaller if `text` would be wider than `width`.
    pub fn fitting(self, text: &str, width: f32) -> Self {
        Self { size: self.size.min(width / self.font.width(text)), ..self }
    }

    /// Cuts text to one line.
    pub fn shortened(self, text: &str, width: f32) -> String {
        let (mut kept, mut line) = (text, text.to_owned());
        while self.width(&line) > width && !kept.is_empty() {
            let last_letter = kept.floor_char_boundary(kept.len() - 1);
            kept = &kept[..kept.rfind(' ').unwrap_or(last_letter)];
            line = format!("{kept}…");
        }
        line
    }
}

/// The type of a whole document. Every style comes from it, so none is smaller than it allows.
#[derive(Clone, Copy)]
pub struct Lettering {
    pub is_large: bool,
    pub is_for_beginners: bool,
}

impl Lettering {
    pub fn least(self) -> f32 {
        if self.is_large { SMALLEST_LARGE_PRINT } else { SMALLEST_TYPE }
    }

    pub fn regular(self, size: f32) -> Style {
        let font = if self.is_for_beginners { Font::Reading } else { Font::Regular };
        Style { font, size: size.max(self.least()), grey: BLACK }
    }

    pub fn bold(self, size: f32) -> Style {
        let font = if self.is_for_beginners { Font::ReadingBold } else { Font::Bold };
        Style { font, ..self.regular(size) }
    }

    /// Large print keeps its full contrast.
    pub fn muted(self, size: f32) -> Style {
        Style { grey: if self.is_large { BLACK } else { MUTED }, ..self.regular(size) }
    }
}
