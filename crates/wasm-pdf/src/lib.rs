//! Lays out printed pages for the web page. It is a module of its own so that the layouts and their
//! fonts are fetched only by those who print.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordladder_render::{PrintOptions, Section, preview_svg, print_pdf};
use wordladder_wasm::{Failure, given, make::Part, reply, with_parts};

/// What to print, and how.
#[derive(Deserialize, Tsify)]
pub struct PrintJob {
    parts: Vec<Part>,
    layout: String,
    /// Empty for the default.
    title: String,
    paper: String,
    hints: bool,
    capitals: bool,
}

/// One page of the PDF.
#[derive(Serialize, Tsify)]
pub struct Preview {
    svg: String,
    /// Which page it is, from 1.
    page: usize,
    pages: usize,
}

/// The bytes of a PDF file.
#[wasm_bindgen]
pub fn pdf(job: Ts<PrintJob>) -> Result<Vec<u8>, Failure> {
    with_parts(|| {
        let (sections, options) = job.to_rust()?.for_printer()?;
        Ok(print_pdf(&sections, &options)?)
    })
}

/// The page of that number, or the last where there are fewer.
#[wasm_bindgen]
pub fn preview(job: Ts<PrintJob>, page: usize) -> Result<Ts<Preview>, Failure> {
    reply(|| {
        let (sections, options) = job.to_rust()?.for_printer()?;
        let (svg, pages) = preview_svg(&sections, &options, page)?;
        Ok(Preview { svg, page: page.clamp(1, pages), pages })
    })
}

impl PrintJob {
    fn for_printer(&self) -> Result<(Vec<Section>, PrintOptions), Failure> {
        let mut options = PrintOptions::default();
        (options.layout, options.paper) = (self.layout.parse()?, Some(self.paper.parse()?));
        options.title = given(&self.title).map(Into::into);
        (options.hints, options.capitals) = (self.hints, self.capitals);
        let sections = self.parts.iter().map(|part| Ok(Section::new(&part.name, part.puzzles()?)));
        Ok((sections.collect::<Result<_, Failure>>()?, options))
    }
}
