//! Lays out printed pages for the web page. It is a module of its own so that the layouts and their
//! fonts are fetched only by those who print.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordladder_core::settings;
use wordladder_render::{PrintOptions, Section, preview_svg, print_pdf};
use wordladder_wasm::{Failure, make::Part, reply, with_parts};

/// What to print, and how.
#[derive(Deserialize, Tsify)]
pub struct PrintJob {
    parts: Vec<Part>,
    /// The fields of `PrintOptions`, by name.
    #[tsify(type = "Record<string, string | number | boolean | null | undefined>")]
    options: Map<String, Value>,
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
        let options = settings::fill(self.options.clone());
        let options = options.map_err(|bad| Failure::refused(bad.to_string()))?;
        let sections = self.parts.iter().map(|part| Ok(Section::new(&part.name, part.puzzles()?)));
        Ok((sections.collect::<Result<_, Failure>>()?, options))
    }
}
