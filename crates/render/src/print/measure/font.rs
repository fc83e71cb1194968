//! The embedded fonts. Latin, Greek and Cyrillic need no shaping engine: each character is one
//! glyph, and only a loose accent has to be put in its place.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};
use unicode_normalization::{
    UnicodeNormalization,
    char::{canonical_combining_class, is_combining_mark},
};

use crate::error::Error;

static FILES: [&[u8]; Font::ALL.len()] = [
    include_bytes!("../../../fonts/NotoSans-Regular-subset.ttf"),
    include_bytes!("../../../fonts/NotoSans-Bold-subset.ttf"),
    include_bytes!("../../../fonts/LadderReading-Regular.ttf"),
    include_bytes!("../../../fonts/LadderReading-Bold.ttf"),
    include_bytes!("../../../fonts/LadderSymbols-Regular.ttf"),
];
static FACES: LazyLock<[Face<'static>; Font::ALL.len()]> =
    LazyLock::new(|| FILES.map(|file| Face::parse(file, 0).expect("an embedded font parses")));

/// The font units in an em. PDF measures glyphs in the same unit.
pub const EM: f32 = 1000.0;
/// Unicode's combining class for marks that sit above their letter.
const ABOVE: u8 = 230;
const ACCENT_GAP: f32 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Font {
    Regular,
    Bold,
    /// For early readers, with a single-storey a and g.
    Reading,
    ReadingBold,
    Symbols,
}

/// A character's shape, and where it goes. Lengths are in font units.
pub struct Glyph {
    pub font: Font,
    pub id: GlyphId,
    pub character: char,
    /// From the start of the line.
    pub x: f32,
    /// Above the baseline.
    pub rise: f32,
    pub advance: f32,
}

impl Font {
    pub const ALL: [Self; 5] =
        [Self::Regular, Self::Bold, Self::Reading, Self::ReadingBold, Self::Symbols];

    pub fn name(self) -> &'static str {
        match self {
            Self::Regular => "NotoSans-Regular",
            Self::Bold => "NotoSans-Bold",
            Self::Reading => "LadderReading-Regular",
            Self::ReadingBold => "LadderReading-Bold",
            Self::Symbols => "LadderSymbols-Regular",
        }
    }

    pub fn is_bold(self) -> bool {
        matches!(self, Self::Bold | Self::ReadingBold)
    }

    /// The character's shape in this font, or else in one that stands in for it.
    fn find(self, character: char) -> Option<(Self, GlyphId)> {
        let fonts = [self, if self.is_bold() { Self::Bold } else { Self::Regular }, Self::Symbols];
        fonts.into_iter().find_map(|font| Some((font, font.face().glyph_index(character)?)))
    }

    pub fn file(self) -> &'static [u8] {
        FILES[self as usize]
    }

    pub fn face(self) -> &'static Face<'static> {
        &FACES[self as usize]
    }

    /// In ems.
    pub fn width(self, text: &str) -> f32 {
        self.glyphs(text).iter().map(|glyph| glyph.x + glyph.advance).fold(0.0, f32::max) / EM
    }

    pub fn glyphs(self, text: &str) -> Vec<Glyph> {
        let kerning =
            self.face().tables().kern.and_then(|table| table.subtables.into_iter().next());
        let is_above = |mark: char| !mark.is_ascii() && canonical_combining_class(mark) == ABOVE;
        // The last letter, where it starts, and the top of its accents so far.
        let (mut letter, mut letter_x, mut accents_top) = ((self, GlyphId(0)), 0.0, 0.0_f32);
        let mut pen = 0.0;
        let glyphs = text.char_indices().map(|(start, character)| {
            let has_accent = text[start + character.len_utf8()..].starts_with(is_above);
            // An accent takes the place of the dot on a Latin or Cyrillic i.
            let shape = match character {
                'i' | '\u{456}' if has_accent => 'ı',
                'j' | '\u{458}' if has_accent => 'ȷ',
                _ => character,
            };
            let (font, id) = self.find(shape).unwrap_or((self, GlyphId(0)));
            let advance = f32::from(font.face().glyph_hor_advance(id).unwrap_or_default());
            if character.is_ascii() || !is_combining_mark(character) {
                let pairs = kerning.as_ref().filter(|_| [letter.0, font] == [self; 2]);
                let shift = pairs.and_then(|pairs| pairs.glyphs_kerning(letter.1, id));
                (letter, letter_x, accents_top) =
                    ((font, id), pen + f32::from(shift.unwrap_or(0)), 0.0);
                pen = letter_x + advance;
                return Glyph { font, id, character, x: letter_x, rise: 0.0, advance };
            }
            let [letter_middle, _, letter_top] = letter.0.ink(letter.1);
            let [middle, bottom, top] = font.ink(id);
            let mut rise = 0.0;
            if is_above(character) {
                rise = (letter_top.max(accents_top) + ACCENT_GAP - bottom).max(0.0);
                accents_top = top + rise;
            }
            Glyph { font, id, character, x: letter_x + letter_middle - middle, rise, advance }
        });
        glyphs.collect()
    }

    /// The middle of a glyph from left to right, its bottom and its top.
    fn ink(self, id: GlyphId) -> [f32; 3] {
        self.face().glyph_bounding_box(id).map_or([0.0; 3], |ink| {
            [ink.x_min.midpoint(ink.x_max), ink.y_min, ink.y_max].map(f32::from)
        })
    }
}

/// A user's text as it will be printed: on one line, and without invisible characters. It fails if
/// the font lacks a character.
pub fn printable(text: &str) -> Result<String, Error> {
    const NO_BREAK_SPACE: char = '\u{a0}';
    let visible = text.chars().filter_map(|character| match character {
        NO_BREAK_SPACE | '\u{2007}' | '\u{202f}' => Some(NO_BREAK_SPACE),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character).filter(|&character| !is_invisible(character)),
    });
    let visible: String = visible.nfc().collect();
    let words: Vec<&str> = visible.trim().split(' ').filter(|word| !word.is_empty()).collect();
    let text = words.join(" ");
    let is_lacking = |&letter: &char| {
        !letter.is_ascii()
            && [Font::Regular, Font::Bold].iter().any(|font| font.find(letter).is_none())
    };
    match text.chars().find(is_lacking) {
        Some(letter) => Err(Error::MissingLetter { letter, text }),
        None => Ok(text),
    }
}

/// Control characters, and those that Unicode calls default ignorable.
fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(u32::from(character),
            0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f
            | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x3164 | 0xfe00..=0xfe0f
            | 0xfeff | 0xffa0 | 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3 | 0x1d173..=0x1d17a
            | 0xe0000..=0xe0fff)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fonts_are_as_the_code_takes_them_to_be() {
        for font in Font::ALL {
            assert_eq!(f32::from(font.face().units_per_em()), EM);
        }
        for font in [Font::Regular, Font::Bold, Font::Reading, Font::ReadingBold] {
            assert!((' '..='~').all(|letter| font.face().glyph_index(letter).is_some()));
        }
        for font in [Font::Regular, Font::Bold] {
            assert!(font.width("To") < font.width("T") + font.width("o") - 0.03);
        }
    }
}
