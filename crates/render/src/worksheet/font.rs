//! The embedded fonts, and setting text in them. Latin, Greek and Cyrillic need no shaping engine:
//! each character is one glyph, and only a loose accent has to be put in its place.

use krilla::text::{Font, GlyphId, KrillaGlyph};
use skrifa::{
    FontRef, MetadataProvider,
    charmap::Charmap,
    instance::{LocationRef, Size},
    metrics::{BoundingBox, GlyphMetrics},
};
use unicode_normalization::char::{canonical_combining_class, is_combining_mark};

use crate::Error;

static REGULAR: &[u8] = include_bytes!("../../fonts/NotoSans-Regular-subset.ttf");
static BOLD: &[u8] = include_bytes!("../../fonts/NotoSans-Bold-subset.ttf");

/// Unicode's combining class for marks that sit above their letter.
const ABOVE: u8 = 230;
/// In ems.
const ACCENT_GAP: f32 = 0.06;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
}

/// A line of text, set in one font and size.
#[derive(Clone)]
pub struct Text {
    pub string: String,
    pub glyphs: Vec<KrillaGlyph>,
    pub weight: Weight,
    pub size: f32,
}

impl Text {
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.x_advance).sum::<f32>() * self.size
    }

    /// The same, made smaller if it is wider than `width`.
    pub fn within(self, width: f32) -> Self {
        Self { size: self.size * (width / self.width()).min(1.0), ..self }
    }
}

pub struct Fonts([Face; 2]);

struct Face {
    pdf: Font,
    characters: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
}

impl Fonts {
    pub fn load() -> Result<Self, Error> {
        match [REGULAR, BOLD].map(Face::parse) {
            [Some(regular), Some(bold)] => Ok(Self([regular, bold])),
            _ => Err(Error::Pdf("its embedded font is damaged".into())),
        }
    }

    pub fn for_pdf(&self, weight: Weight) -> Font {
        self.0[weight as usize].pdf.clone()
    }

    /// Every text that comes from a user must pass this before it is set.
    pub fn check(&self, text: &str) -> Result<(), Error> {
        let lacks =
            |&letter: &char| self.0.iter().any(|face| face.characters.map(letter).is_none());
        match text.chars().find(lacks) {
            Some(letter) => Err(Error::MissingLetter { letter, text: text.into() }),
            None => Ok(()),
        }
    }

    pub fn set(&self, string: &str, weight: Weight, size: f32) -> Text {
        Text { string: string.into(), glyphs: self.0[weight as usize].glyphs(string), weight, size }
    }
}

impl Face {
    fn parse(bytes: &'static [u8]) -> Option<Self> {
        let font = FontRef::new(bytes).ok()?;
        Some(Self {
            pdf: Font::new(bytes.into(), 0)?,
            characters: font.charmap(),
            metrics: font.glyph_metrics(Size::unscaled(), LocationRef::default()),
        })
    }

    fn glyphs(&self, string: &str) -> Vec<KrillaGlyph> {
        let em = self.pdf.units_per_em();
        let is_above = |mark: char| canonical_combining_class(mark) == ABOVE;
        // The last letter's ink with its accents so far, and how far the pen has moved past it.
        let (mut ink, mut pen) = (BoundingBox::default(), 0.0);
        let glyphs = string.char_indices().map(|(start, character)| {
            let end = start + character.len_utf8();
            // An accent takes the place of the dot on a Latin or Cyrillic i.
            let shape = match character {
                'i' | '\u{456}' if string[end..].starts_with(is_above) => 'ı',
                'j' | '\u{458}' if string[end..].starts_with(is_above) => 'ȷ',
                _ => character,
            };
            let id = self.characters.map(shape).unwrap_or_default();
            let bounds = self.metrics.bounds(id).unwrap_or_default();
            let advance = self.metrics.advance_width(id).unwrap_or_default();
            let (mut right, mut up) = (0.0, 0.0);
            if is_combining_mark(character) {
                right = (ink.x_min + ink.x_max - bounds.x_min - bounds.x_max) / 2.0 - pen;
                if is_above(character) {
                    up = (ink.y_max + ACCENT_GAP * em - bounds.y_min).max(0.0);
                    ink.y_max = bounds.y_max + up;
                }
            } else {
                (ink, pen) = (bounds, advance);
            }
            let id = GlyphId::new(id.to_u32());
            KrillaGlyph::new(id, advance / em, right / em, up / em, 0.0, start..end, None)
        });
        glyphs.collect()
    }
}
