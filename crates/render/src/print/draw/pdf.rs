//! Writes a document as PDF. It has no date, so the bytes depend on the input alone.

use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::pdf_font::{Subset, deflated};
use crate::{
    error::Error,
    print::measure::{
        block::{Block, Document, Grey, Mark, Point, Style, rounded},
        font::{EM, Font},
    },
};

pub fn write(document: &Document) -> Result<Vec<u8>, Error> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [catalog, tree, info, resources] = std::array::from_fn(|_| next.bump());
    let mut subsets = Font::ALL.map(Subset::new);
    let mut pages = Vec::new();
    for block in &document.pages {
        let [id, content] = std::array::from_fn(|_| next.bump());
        let edges = Rect::new(0.0, 0.0, block.width, block.height);
        let mut page = pdf.page(id);
        page.parent(tree).media_box(edges).trim_box(edges).contents(content);
        page.pair(Name(b"Resources"), resources);
        page.finish();
        pdf.stream(content, &deflated(&paint(block, &mut subsets))).filter(Filter::FlateDecode);
        pages.push(id);
    }
    let fonts =
        subsets.iter().map(|subset| Ok((subset.name(), subset.embed(&mut pdf, &mut next)?)));
    let fonts = fonts.collect::<Result<Vec<_>, Error>>()?;
    pdf.indirect(resources).start::<pdf_writer::writers::Resources>().fonts().pairs(fonts);
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    pdf.catalog(catalog).pages(tree).lang(TextStr(document.language));
    pdf.document_info(info).title(TextStr(&document.title)).creator(TextStr("wordladder"));
    Ok(pdf.finish())
}

fn paint(page: &Block, subsets: &mut [Subset; 2]) -> Vec<u8> {
    let level = |grey: Grey| rounded(f32::from(grey) / 255.0);
    let mut content = Content::new();
    // PDF measures from the bottom of the page.
    content.transform([1.0, 0.0, 0.0, -1.0, 0.0, page.height]);
    for mark in &page.marks {
        match mark {
            Mark::Text { text, style, start } => {
                content.set_fill_gray(level(style.grey));
                show(&mut content, text, *style, *start, &mut subsets[style.font as usize]);
            }
            Mark::Line { points, closed, thickness, grey } => {
                content.set_stroke_gray(level(*grey)).set_line_width(rounded(*thickness));
                trace(&mut content, points, *closed).stroke();
            }
            Mark::Fill { corners, grey } => {
                trace(content.set_fill_gray(level(*grey)), corners, true).fill_nonzero();
            }
        }
    }
    content.finish().into_vec()
}

fn trace<'a>(content: &'a mut Content, points: &[Point], closed: bool) -> &'a mut Content {
    for (at, [x, y]) in points.iter().map(|point| point.map(rounded)).enumerate() {
        if at == 0 {
            content.move_to(x, y)
        } else {
            content.line_to(x, y)
        };
    }
    if closed { content.close_path() } else { content }
}

fn show(content: &mut Content, text: &str, style: Style, [x, y]: Point, subset: &mut Subset) {
    content.begin_text().set_font(subset.name(), rounded(style.size));
    content.set_text_matrix([1.0, 0.0, 0.0, -1.0, rounded(x), rounded(y)]);
    let (mut pen, mut rise) = (0.0, 0.0);
    for level in style.font.glyphs(text).chunk_by(|a, b| a.rise == b.rise) {
        if level[0].rise != rise {
            rise = level[0].rise;
            content.set_rise(rounded(rise / EM * style.size));
        }
        let mut operation = content.show_positioned();
        let mut items = operation.items();
        for run in level.chunk_by(|a, b| a.x + a.advance == b.x) {
            if run[0].x != pen {
                items.adjust(pen - run[0].x);
            }
            let codes = run.iter().flat_map(|glyph| subset.code(glyph).to_be_bytes());
            items.show(Str(&codes.collect::<Vec<_>>()));
            pen = run[0].x + run.iter().map(|glyph| glyph.advance).sum::<f32>();
        }
    }
    // The rise outlasts the text that set it.
    if rise != 0.0 {
        content.set_rise(0.0);
    }
    content.end_text();
}
