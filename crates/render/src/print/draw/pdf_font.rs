//! Embeds the part of a font that a PDF uses, with what a reader needs to copy its text.

use std::collections::BTreeMap;

use pdf_writer::{
    Filter, Finish, Name, Pdf, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use subsetter::GlyphRemapper;
use ttf_parser::GlyphId;

use crate::{
    error::Error,
    print::measure::font::{Font, Glyph},
};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// The glyphs in use. One that stands for two characters gets two codes, so that both copy right.
pub struct Subset {
    font: Font,
    /// Codes count from 1, since 0 is the glyph for a missing character.
    codes: BTreeMap<(GlyphId, char), u16>,
}

impl Subset {
    pub fn new(font: Font) -> Self {
        Self { font, codes: BTreeMap::new() }
    }

    /// What the pages call it.
    pub fn name(&self) -> Name<'static> {
        Name([b"R", b"B", b"E", b"F", b"S"][self.font as usize])
    }

    pub fn is_empty(&self) -> bool {
        self.codes.is_empty()
    }

    pub fn code(&mut self, glyph: &Glyph) -> u16 {
        let next = self.codes.len() as u16 + 1;
        *self.codes.entry((glyph.id, glyph.character)).or_insert(next)
    }

    /// Writes the font's objects, and returns the one that pages refer to.
    pub fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Result<Ref, Error> {
        let [font, glyphs, descriptor, file, to_glyph, to_unicode] =
            std::array::from_fn(|_| next.bump());
        let (face, name) = (self.font.face(), self.tagged_name());
        let name = Name(name.as_bytes());
        let mut by_code = vec![GlyphId(0); self.codes.len() + 1];
        let mut characters = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&(id, character), &code) in &self.codes {
            by_code[usize::from(code)] = id;
            characters.pair(code, character);
        }

        let mut type0 = pdf.type0_font(font);
        type0.base_font(name).encoding_predefined(Name(b"Identity-H"));
        type0.descendant_font(glyphs).to_unicode(to_unicode);
        type0.finish();

        let mut cid = pdf.cid_font(glyphs);
        cid.subtype(CidFontType::Type2).base_font(name).system_info(IDENTITY);
        cid.font_descriptor(descriptor).cid_to_gid_map_stream(to_glyph);
        let widths = by_code.iter().map(|&id| f32::from(face.glyph_hor_advance(id).unwrap_or(0)));
        cid.widths().consecutive(0, widths);
        cid.finish();

        let ink = face.global_bounding_box();
        let [left, bottom, right, top] =
            [ink.x_min, ink.y_min, ink.x_max, ink.y_max].map(f32::from);
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(face.ascender().into())
            .descent(face.descender().into())
            .cap_height(face.capital_height().unwrap_or(face.ascender()).into())
            .stem_v(if self.font.is_bold() { 150.0 } else { 90.0 })
            .font_file2(file);

        let mut kept = GlyphRemapper::new();
        let map: Vec<u8> = by_code.iter().flat_map(|id| kept.remap(id.0).to_be_bytes()).collect();
        let subset = subsetter::subset(self.font.file(), 0, &kept);
        let subset = subset.map_err(|error| Error::Pdf(error.to_string()))?;
        pdf.stream(file, &deflated(&subset))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), subset.len() as i32);
        pdf.stream(to_glyph, &deflated(&map)).filter(Filter::FlateDecode);
        pdf.stream(to_unicode, &deflated(&characters.finish())).filter(Filter::FlateDecode);
        Ok(font)
    }

    /// A subset's name starts with six capitals, which tell it from others when PDFs are merged.
    fn tagged_name(&self) -> String {
        let hash = self.codes.iter().fold(0_u32, |hash, ((id, _), &code)| {
            hash.wrapping_mul(65_599).wrapping_add(u32::from(id.0) << 16 | u32::from(code))
        });
        let letters = (0..6).map(|place| char::from(b'A' + (hash / 26_u32.pow(place) % 26) as u8));
        format!("{}+{}", letters.collect::<String>(), self.font.name())
    }
}

pub fn deflated(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}
