//! The picture as SVG.

use wordladder_core::front_end::Picture;

use super::{
    geometry::{BOX_HEIGHT, Geometry, WORD_SIZE},
    graph::Graph,
    style::{DARK, LIGHT, Look},
};
use crate::Error;

const MARGIN: usize = 20;
/// A page that scales the picture to its own width should not blow up a lone ladder.
const MIN_WIDTH: usize = 320;
const CAPTION_HEIGHT: usize = 36;
const LEGEND_HEIGHT: usize = 24;
const LEGEND_ENTRY_WIDTH: usize = 130;
const WORD_FONTS: &str = "Menlo, Consolas, 'DejaVu Sans Mono', monospace";
const CAPTION_FONTS: &str = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif";

/// Draws all the shortest ladders as a standalone SVG, light or dark as the viewer prefers. The
/// best ladder is bold, and uncommon words are dim, italic and dashed.
///
/// # Errors
///
/// The picture has more than 2,000 words or 20,000 lines.
pub fn svg(picture: &Picture) -> Result<String, Error> {
    let graph = Graph::new(picture)?;
    let geometry = Geometry::new(&graph);
    let (caption, legend) = (graph.caption(), legend_entries(&graph));

    let caption_width = caption.chars().count() * 9;
    let width = (geometry.size[0].max(caption_width) + 2 * MARGIN).max(MIN_WIDTH);
    // The caption grows with a wide picture, which will be seen scaled down.
    let zoom = (width as f64 / 700.0).clamp(1.0, 4.0);
    let head_height = CAPTION_HEIGHT + if legend.is_empty() { 0 } else { LEGEND_HEIGHT };
    let top = MARGIN + (head_height as f64 * zoom) as usize;
    let height = top + geometry.size[1] + MARGIN;

    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" class="wordladder" role="img" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
        ),
        format!("<title>{}</title>", escaped(&graph.title())),
        format!("<desc>{}</desc>", escaped(&graph.description())),
        dark_style(),
        format!(
            r#"<rect class="paper" width="{width}" height="{height}" rx="8" fill="{}"/>"#,
            LIGHT.paper
        ),
        format!(
            r#"<g transform="translate({} {MARGIN}) scale({zoom:.2})" font-family="{CAPTION_FONTS}">"#,
            width / 2
        ),
        format!(
            r#"<text class="caption" y="14" font-size="15" font-weight="bold" text-anchor="middle" fill="{}">{caption}</text>"#,
            LIGHT.ink
        ),
    ];
    lines.extend(legend_lines(&legend));
    lines.push("</g>".into());
    lines.push(format!(
        r#"<g transform="translate({} {top})" font-family="{WORD_FONTS}" font-size="{WORD_SIZE}" text-anchor="middle">"#,
        (width - geometry.size[0]) / 2
    ));
    lines.extend([false, true].map(|best| links(&graph, &geometry, best)));
    lines.extend(words(&graph, &geometry));
    lines.push("</g>\n</svg>\n".into());
    Ok(lines.join("\n"))
}

/// Light colours are plain attributes, which every viewer knows. Only the dark ones need CSS.
fn dark_style() -> String {
    let mut rules = vec![
        format!(".paper{{fill:{}}}", DARK.paper),
        format!(".caption{{fill:{}}}", DARK.ink),
        format!(".legend{{fill:{}}}", DARK.dim_ink),
        format!(".links{{stroke:{}}}", DARK.line),
        format!(".links.best{{stroke:{}}}", DARK.best_line),
    ];
    for look in Look::ALL {
        let class = classes(look).replace(' ', ".");
        let (fill, outline) = (look.fill(&DARK), look.outline(&DARK));
        rules.push(format!("rect.{class}{{fill:{fill};stroke:{outline}}}"));
        rules.push(format!("text.{class}{{fill:{}}}", look.ink(&DARK)));
    }
    // The prefix keeps the rules off a page that inlines the picture.
    let rules: String = rules.iter().map(|rule| format!(".wordladder {rule}\n")).collect();
    format!("<style>@media (prefers-color-scheme:dark){{\n{rules}}}</style>")
}

fn legend_entries(graph: &Graph) -> Vec<(Look, &'static str)> {
    let best = (Look { best: true, common: true }, "best ladder");
    let uncommon = (Look { best: false, common: false }, "uncommon word");
    let entries =
        [graph.has_alternatives().then_some(best), graph.has_uncommon().then_some(uncommon)];
    entries.into_iter().flatten().collect()
}

fn legend_lines(entries: &[(Look, &str)]) -> impl Iterator<Item = String> {
    let text_width = entries.last().map_or(0, |(_, meaning)| meaning.len() * 7);
    let width = entries.len().saturating_sub(1) * LEGEND_ENTRY_WIDTH + 30 + text_width;
    entries.iter().enumerate().map(move |(index, &(look, meaning))| {
        let x = (index * LEGEND_ENTRY_WIDTH) as isize - width as isize / 2;
        format!(
            r#"<rect x="{x}" y="27" width="22" height="14" rx="4" {}/><text class="legend" x="{}" y="38" font-size="13" fill="{}">{meaning}</text>"#,
            box_paint(look),
            x + 30,
            LIGHT.dim_ink
        )
    })
}

fn links(graph: &Graph, geometry: &Geometry, best: bool) -> String {
    let (class, colour, width) =
        if best { ("links best", LIGHT.best_line, 3.5) } else { ("links", LIGHT.line, 1.1) };
    let paths = graph.links().filter(|&link| graph.is_best(link) == best).map(|link| {
        let [[x1, y1], [x2, y2]] = link.map(|word| geometry.centres[word]);
        let curve = if geometry.sideways {
            let (x1, x2) = (x1 + geometry.box_width / 2, x2 - geometry.box_width / 2);
            let bend = (x2 - x1) / 3;
            format!("M{x1} {y1}C{} {y1} {} {y2} {x2} {y2}", x1 + bend, x2 - bend)
        } else {
            let (y1, y2) = (y1 + BOX_HEIGHT / 2, y2 - BOX_HEIGHT / 2);
            let bend = (y2 - y1) / 3;
            format!("M{x1} {y1}C{x1} {} {x2} {} {x2} {y2}", y1 + bend, y2 - bend)
        };
        format!("<path d=\"{curve}\"/>\n")
    });
    let paths: String = paths.collect();
    format!(
        "<g class=\"{class}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\">\n{paths}</g>"
    )
}

fn words(graph: &Graph, geometry: &Geometry) -> impl Iterator<Item = String> {
    graph.words.iter().zip(&geometry.centres).map(|(word, &[x, y])| {
        let (look, width) = (Look::of(word), geometry.box_width);
        let bold = if look.best { r#" font-weight="bold""# } else { "" };
        let italic = if look.common { "" } else { r#" font-style="italic""# };
        format!(
            r#"<rect x="{}" y="{}" width="{width}" height="{BOX_HEIGHT}" rx="7" {}/><text class="{}" x="{x}" y="{}" fill="{}"{bold}{italic}>{}</text>"#,
            x - width / 2,
            y - BOX_HEIGHT / 2,
            box_paint(look),
            classes(look),
            y + WORD_SIZE / 3,
            look.ink(&LIGHT),
            escaped(&word.label())
        )
    })
}

fn box_paint(look: Look) -> String {
    format!(
        r#"class="{}" fill="{}" stroke="{}"{}{}"#,
        classes(look),
        look.fill(&LIGHT),
        look.outline(&LIGHT),
        if look.best { r#" stroke-width="2.5""# } else { "" },
        if look.common { "" } else { r#" stroke-dasharray="4 3""# }
    )
}

fn classes(look: Look) -> &'static str {
    match (look.best, look.common) {
        (false, true) => "word",
        (false, false) => "word uncommon",
        (true, true) => "word best",
        (true, false) => "word best uncommon",
    }
}

pub fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    // XML has no way to write these two, and an Indic letter's cluster can hold them.
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
