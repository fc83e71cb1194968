//! Writes a document as PDF. It has no date, so the bytes depend on the input alone.

use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::{
    pdf_font::{Subset, deflated},
    pdf_tags::Tags,
};
use crate::{
    error::Error,
    print::measure::{
        block::{Block, Document, Mark, Point, Role, rounded},
        font::{EM, Font},
        style::{Grey, Style},
    },
};

pub fn write(document: &Document) -> Result<Vec<u8>, Error> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [catalog, tree, info, resources] = std::array::from_fn(|_| next.bump());
    let mut subsets = Font::ALL.map(Subset::new);
    let (mut pages, mut tags) = (Vec::new(), Tags::default());
    for block in &document.pages {
        let [id, content] = std::array::from_fn(|_| next.bump());
        let edges = Rect::new(0.0, 0.0, block.width, block.height);
        let mut page = pdf.page(id);
        page.parent(tree).media_box(edges).trim_box(edges).contents(content);
        page.struct_parents(tags.begin_page(id)).pair(Name(b"Resources"), resources);
        page.finish();
        let painted = paint(block, &mut subsets, &mut tags);
        pdf.stream(content, &deflated(&painted)).filter(Filter::FlateDecode);
        pages.push(id);
    }
    let used = subsets.iter().filter(|subset| !subset.is_empty());
    let fonts = used.map(|subset| Ok((subset.name(), subset.embed(&mut pdf, &mut next)?)));
    let fonts = fonts.collect::<Result<Vec<_>, Error>>()?;
    pdf.indirect(resources).start::<pdf_writer::writers::Resources>().fonts().pairs(fonts);
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    let structure = tags.write(&mut pdf, &mut next);
    let mut catalog = pdf.catalog(catalog);
    catalog.pages(tree).lang(TextStr(document.language)).pair(Name(b"StructTreeRoot"), structure);
    catalog.mark_info().marked(true);
    catalog.viewer_preferences().display_doc_title(true);
    catalog.finish();
    let mut info = pdf.document_info(info);
    info.title(TextStr(&document.title)).creator(TextStr("wordladder"));
    if !document.author.is_empty() {
        info.author(TextStr(&document.author));
    }
    info.finish();
    Ok(pdf.finish())
}

fn paint<'a>(page: &'a Block, subsets: &mut [Subset], tags: &mut Tags<'a>) -> Vec<u8> {
    let level = |grey: Grey| rounded(f32::from(grey) / 255.0);
    let (mut content, mut run) = (Content::new(), None::<&Role>);
    // PDF measures from the bottom of the page.
    content.transform([1.0, 0.0, 0.0, -1.0, 0.0, page.height]);
    for (at, mark) in page.marks.iter().enumerate() {
        // Everything is in a run. Loose text is a paragraph, and a loose line is an ornament.
        match mark {
            Mark::Begin(role) => tags.begin(role, &mut content),
            _ if run.is_some() => {}
            Mark::Text { .. } => tags.begin(&Role::Paragraph, &mut content),
            _ => tags.begin(&Role::Furniture, &mut content),
        }
        match mark {
            Mark::Text { text, style, start } => {
                content.set_fill_gray(level(style.grey));
                // Without a space, a screen reader would run one line into the next.
                let is_line = matches!(run, Some(Role::Title | Role::Heading | Role::Paragraph));
                let is_last = matches!(page.marks.get(at + 1), Some(Mark::End));
                let text = if is_line && !is_last { &format!("{text} ") } else { text };
                show(&mut content, text, *style, *start, subsets);
            }
            Mark::Line { points, closed, thickness, grey } => {
                content.set_stroke_gray(level(*grey)).set_line_width(rounded(*thickness));
                trace(&mut content, points, *closed).stroke();
            }
            Mark::Fill { corners, grey } => {
                trace(content.set_fill_gray(level(*grey)), corners, true).fill_nonzero();
            }
            Mark::Begin(role) => run = Some(role),
            Mark::End => run = None,
        }
        if run.is_none() {
            content.end_marked_content();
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

fn show(content: &mut Content, text: &str, style: Style, [x, y]: Point, subsets: &mut [Subset]) {
    content.begin_text().set_text_matrix([1.0, 0.0, 0.0, -1.0, rounded(x), rounded(y)]);
    let (mut pen, mut rise, mut font) = (0.0, 0.0, None);
    for level in style.font.glyphs(text).chunk_by(|a, b| (a.rise, a.font) == (b.rise, b.font)) {
        let subset = &mut subsets[level[0].font as usize];
        if font.replace(level[0].font) != font {
            content.set_font(subset.name(), rounded(style.size));
        }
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
