//! How words and lines look. Weight, dashes and italics repeat all that colour says.

use wordladder_core::front_end::PictureWord;

pub struct Palette {
    pub paper: &'static str,
    pub ink: &'static str,
    pub dim_ink: &'static str,
    pub line: &'static str,
    pub word_fill: &'static str,
    pub best_line: &'static str,
    pub best_fill: &'static str,
}

pub const LIGHT: Palette = Palette {
    paper: "#ffffff",
    ink: "#1b2430",
    dim_ink: "#667080",
    line: "#8a94a3",
    word_fill: "#f1f3f6",
    best_line: "#1d5fc4",
    best_fill: "#dbe9ff",
};

pub const DARK: Palette = Palette {
    paper: "#14181f",
    ink: "#eef1f5",
    dim_ink: "#98a2b1",
    line: "#667182",
    word_fill: "#262d38",
    best_line: "#79b0ff",
    best_fill: "#1b3760",
};

/// The kind of box that a word gets.
#[derive(Clone, Copy)]
pub struct Look {
    pub best: bool,
    pub common: bool,
}

impl Look {
    pub const ALL: [Self; 4] = [
        Self { best: false, common: true },
        Self { best: false, common: false },
        Self { best: true, common: true },
        Self { best: true, common: false },
    ];

    pub fn of(word: &PictureWord) -> Self {
        Self { best: word.best, common: word.common }
    }

    pub fn fill(self, palette: &Palette) -> &'static str {
        match (self.common, self.best) {
            (false, _) => palette.paper,
            (true, true) => palette.best_fill,
            (true, false) => palette.word_fill,
        }
    }

    pub fn outline(self, palette: &Palette) -> &'static str {
        if self.best { palette.best_line } else { palette.line }
    }

    pub fn ink(self, palette: &Palette) -> &'static str {
        if self.common { palette.ink } else { palette.dim_ink }
    }
}
