//! Writes one page as SVG. Letters are drawn as outlines, so it looks the same with no font
//! installed. The same words lie under the white ground, for searching, copying and screen readers:
//! some programs draw text that is only transparent.

use std::collections::BTreeSet;

use ttf_parser::{GlyphId, OutlineBuilder};

use crate::{
    picture::escaped,
    print::measure::{
        block::{Block, Document, Mark, Point, rounded},
        font::{EM, Font},
        style::{Grey, Style},
    },
};

pub fn write(document: &Document, page: &Block) -> String {
    let (mut used, mut hidden) = (BTreeSet::new(), String::new());
    let marks = page.marks.iter().map(|mark| match mark {
        Mark::Text { text, style, start } => {
            hidden += &hidden_text(text, *style, *start);
            outlined(text, *style, *start, &mut used)
        }
        Mark::Line { points, closed, thickness, grey } => format!(
            "<{} points=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{}\"/>\n",
            if *closed { "polygon" } else { "polyline" },
            list(points),
            colour(*grey),
            rounded(*thickness)
        ),
        Mark::Fill { corners, grey } => {
            format!("<polygon points=\"{}\" fill=\"{}\"/>\n", list(corners), colour(*grey))
        }
        Mark::Begin(_) | Mark::End => String::new(),
    });
    let marks: String = marks.collect();
    let outlines = used.into_iter().map(|(font, glyph)| {
        let mut path = Path(String::new());
        font.face().outline_glyph(glyph, &mut path);
        format!("<path id=\"{}\" d=\"{}\"/>\n", id(font, glyph), path.0)
    });
    let (outlines, title) = (outlines.collect::<String>(), escaped(&document.title));
    let ([width, height], language) = ([page.width, page.height].map(rounded), document.language);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}pt\" height=\"{height}pt\" viewBox=\"0 0 {width} {height}\" \
         xml:lang=\"{language}\" font-family=\"sans-serif\">\n\
         <title>{title}</title>\n<defs>\n{outlines}</defs>\n{hidden}<g pointer-events=\"none\">\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{marks}</g>\n</svg>\n"
    )
}

fn hidden_text(text: &str, style: Style, [x, y]: Point) -> String {
    let [x, y, size, width] = [x, y, style.size, style.width(text)].map(rounded);
    format!(
        "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" textLength=\"{width}\" \
         fill=\"#fff\">{}</text>\n",
        escaped(text)
    )
}

fn outlined(
    text: &str,
    style: Style,
    start: Point,
    used: &mut BTreeSet<(Font, GlyphId)>,
) -> String {
    let glyphs =
        style.font.glyphs(text).into_iter().filter(|glyph| !glyph.character.is_whitespace());
    let glyphs = glyphs.map(|glyph| {
        used.insert((glyph.font, glyph.id));
        let y = if glyph.rise == 0.0 { String::new() } else { format!(" y=\"{}\"", glyph.rise) };
        format!("<use xlink:href=\"#{}\" x=\"{}\"{y}/>", id(glyph.font, glyph.id), glyph.x)
    });
    let [x, y, size] = [start[0], start[1], style.size].map(rounded);
    format!(
        "<g transform=\"matrix({scale:.5} 0 0 -{scale:.5} {x} {y})\" fill=\"{}\">{}</g>\n",
        colour(style.grey),
        glyphs.collect::<String>(),
        scale = size / EM,
    )
}

/// The same in every card, so that several can be pasted into one web page.
fn id(font: Font, glyph: GlyphId) -> String {
    format!("wl{}-{}", font as usize, glyph.0)
}

fn colour(grey: Grey) -> String {
    format!("#{grey:02x}{grey:02x}{grey:02x}")
}

fn list(points: &[Point]) -> String {
    let points = points.iter().map(|&[x, y]| format!("{},{}", rounded(x), rounded(y)));
    points.collect::<Vec<_>>().join(" ")
}

struct Path(String);

impl OutlineBuilder for Path {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0 += &format!("M{x} {y}");
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0 += &format!("L{x} {y}");
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0 += &format!("Q{x1} {y1} {x} {y}");
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0 += &format!("C{x1} {y1} {x2} {y2} {x} {y}");
    }

    fn close(&mut self) {
        self.0.push('Z');
    }
}
