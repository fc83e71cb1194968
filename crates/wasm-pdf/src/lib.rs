//! Writes puzzles as pages and as tables, for JavaScript. It is a module of its own so that the
//! layouts and their fonts are fetched only by those who print.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use wordladder_core::{Puzzle, PuzzleTable};
use wordladder_render::{PrintOptions, Section, preview_svg, print_pdf, print_svg, workbook};
use wordladder_wasm::{
    Failure, ListSettings, Options, from_json, option_names, to_json, with_parts,
};

#[derive(Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    #[default]
    Pdf,
    Svg,
    Csv,
    Xlsx,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct File {
    format: Format,
    /// Starts CSV with a byte-order mark, which Excel needs for accents.
    bom: bool,
}

/// The bytes of a file.
#[wasm_bindgen]
pub fn print(sections: &str, options: &str) -> Result<Vec<u8>, Failure> {
    with_parts(|| {
        let mut options = Options::parse(options)?;
        let File { format, bom } = options.take(&["format", "bom"])?;
        // They were for judging the rows.
        ListSettings::take(&mut options)?;
        let (sections, options) = for_printer(sections, options)?;
        let puzzles = || sections.iter().flat_map(|its| its.puzzles.clone()).collect::<Vec<_>>();
        Ok(match format {
            Format::Pdf => print_pdf(&sections, &options)?,
            Format::Svg => print_svg(&sections, &options)?.into(),
            Format::Xlsx => workbook(&puzzles())?,
            Format::Csv => csv(&puzzles(), bom).into(),
        })
    })
}

/// The PDF's page of that number from 1, or the last where there are fewer.
#[wasm_bindgen]
pub fn preview(sections: &str, options: &str, page: usize) -> Result<String, Failure> {
    #[derive(Serialize)]
    struct Preview {
        svg: String,
        page: usize,
        pages: usize,
    }
    with_parts(|| {
        let (sections, options) = for_printer(sections, Options::parse(options)?)?;
        let (svg, pages) = preview_svg(&sections, &options, page)?;
        Ok(to_json(&Preview { svg, page: page.clamp(1, pages), pages }))
    })
}

/// Tests hold the package's types and the page's controls to these.
#[wasm_bindgen(js_name = optionNames)]
pub fn print_option_names() -> Vec<String> {
    option_names::<PrintOptions>()
}

fn for_printer(sections: &str, options: Options) -> Result<(Vec<Section>, PrintOptions), Failure> {
    #[derive(Deserialize)]
    struct Named {
        name: String,
        puzzles: Vec<Puzzle>,
    }
    let mut options: PrintOptions = options.fill()?;
    // The engine draws no coarse word, so one that is here is the caller's own.
    options.allow_coarse = true;
    let sections: Vec<Named> = from_json(sections)?;
    Ok((sections.into_iter().map(|its| Section::new(its.name, its.puzzles)).collect(), options))
}

fn csv(puzzles: &[Puzzle], bom: bool) -> String {
    let table = PuzzleTable::of(puzzles);
    let start = format!("{}{}", if bom { "\u{feff}" } else { "" }, table.header());
    puzzles.iter().fold(start, |text, puzzle| text + &table.row(puzzle))
}
