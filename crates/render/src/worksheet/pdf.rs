//! Writes finished pages as PDF.

use krilla::{
    Document,
    color::luma,
    geom::{self, Path, PathBuilder},
    metadata::Metadata,
    page::PageSettings,
    paint::{Fill, Stroke},
    surface::Surface,
};

use super::{
    Paper,
    font::Fonts,
    page::{Grey, Mark, Page, Point},
};
use crate::Error;

pub fn write(pages: &[Page], paper: Paper, title: &str, fonts: &Fonts) -> Result<Vec<u8>, Error> {
    let [width, height] = paper.size();
    let settings = PageSettings::from_wh(width, height).unwrap_or_default();
    let mut document = Document::new();
    // With no date, the bytes depend on the input alone.
    document.set_metadata(Metadata::new().title(title.into()).creator("wordladder".into()));
    for Page(marks) in pages {
        let mut page = document.start_page_with(settings.clone());
        let mut surface = page.surface();
        marks.iter().for_each(|mark| paint(&mut surface, mark, fonts));
    }
    document.finish().map_err(|error| Error::Pdf(error.to_string()))
}

fn paint(surface: &mut Surface, mark: &Mark, fonts: &Fonts) {
    let path = match mark {
        Mark::Text { text, baseline_start: [x, y], grey } => {
            use_fill(surface, *grey);
            let (start, font) = (geom::Point::from_xy(*x, *y), fonts.for_pdf(text.weight));
            return surface.draw_glyphs(start, &text.glyphs, font, &text.string, text.size, false);
        }
        Mark::Line { points, closed, thickness, grey } => {
            use_stroke(surface, *thickness, *grey);
            path_through(points, *closed)
        }
        Mark::Fill { corners, grey } => {
            use_fill(surface, *grey);
            path_through(corners, true)
        }
    };
    if let Some(path) = path {
        surface.draw_path(&path);
    }
}

fn use_fill(surface: &mut Surface, grey: Grey) {
    surface.set_stroke(None);
    surface.set_fill(Some(Fill { paint: luma::Color::new(grey).into(), ..Fill::default() }));
}

fn use_stroke(surface: &mut Surface, width: f32, grey: Grey) {
    let paint = luma::Color::new(grey).into();
    surface.set_fill(None);
    surface.set_stroke(Some(Stroke { paint, width, ..Stroke::default() }));
}

fn path_through(points: &[Point], closed: bool) -> Option<Path> {
    let (&[x, y], rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    rest.iter().for_each(|&[x, y]| path.line_to(x, y));
    if closed {
        path.close();
    }
    path.finish()
}
