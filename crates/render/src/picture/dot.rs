//! The picture in Graphviz's DOT language.

use wordladder_core::front_end::{Picture, PictureWord};

use super::{
    graph::Graph,
    order,
    style::{LIGHT, Look},
};
use crate::Error;

/// Fuller layers read better as columns.
const MAX_WORDS_ABREAST: usize = 10;

/// Describes all the shortest ladders as a directed graph for Graphviz, with words as node names.
/// The best ladder is bold, and uncommon words are dim, italic and dashed.
///
/// # Errors
///
/// The picture has more than 2,000 words or 20,000 lines.
pub fn dot(picture: &Picture) -> Result<String, Error> {
    let graph = Graph::new(picture)?;
    // Two coarse words can have one mask, so their places tell them apart.
    let name = |place: usize| match &graph.words[place] {
        word if word.coarse => quoted(&format!("{} {place}", word.label())),
        word => quoted(&word.word),
    };
    let is_wide = graph.layers.iter().any(|layer| layer.len() > MAX_WORDS_ABREAST);
    let flow = if is_wide { "rankdir=LR, ranksep=1.1" } else { "ranksep=0.45" };
    let mut statements = vec![
        format!(
            "graph [label={}, labelloc=t, fontname=Helvetica, nodesep=0.15, pad=0.2, {flow}]",
            quoted(&label(&graph))
        ),
        format!(
            r#"node [shape=box, style="rounded,filled", height=0.36, fontname=Courier, color="{}", fillcolor="{}", fontcolor="{}"]"#,
            LIGHT.line, LIGHT.word_fill, LIGHT.ink
        ),
        format!(r#"edge [arrowsize=0.6, color="{}"]"#, LIGHT.line),
    ];
    // Graphviz starts from the order in which words are named.
    for layer in order::untangled(&graph) {
        let node = |&place: &usize| {
            let word = &graph.words[place];
            let mask = word.coarse.then(|| format!(" [label={}]", quoted(&word.label())));
            format!("    {}{}{};\n", name(place), look(word), mask.unwrap_or_default())
        };
        let nodes: String = layer.iter().map(node).collect();
        statements.push(format!("{{\n    rank=same;\n{nodes}  }}"));
    }
    let stress = format!(r#" [color="{}", penwidth=3, weight=10]"#, LIGHT.best_line);
    statements.extend(graph.links().map(|link @ [from, to]| {
        format!("{} -> {}{}", name(from), name(to), if graph.is_best(link) { &stress } else { "" })
    }));
    Ok(format!("digraph {} {{\n  {};\n}}\n", quoted(&graph.title()), statements.join(";\n  ")))
}

fn label(graph: &Graph) -> String {
    let legend = match (graph.has_alternatives(), graph.has_uncommon()) {
        (true, true) => "\nbold: the best ladder; dashed: uncommon words",
        (true, false) => "\nbold: the best ladder",
        (false, true) => "\ndashed: uncommon words",
        (false, false) => "",
    };
    // The blank line keeps the label off the first word.
    graph.caption() + legend + "\n "
}

fn look(word: &PictureWord) -> String {
    let font = match (word.best, word.common) {
        (false, true) => return String::new(),
        (false, false) => "Courier-Oblique",
        (true, true) => "Courier-Bold",
        (true, false) => "Courier-BoldOblique",
    };
    let look = Look::of(word);
    format!(
        r#" [fontname="{font}", color="{}", fillcolor="{}", fontcolor="{}"{}{}]"#,
        look.outline(&LIGHT),
        look.fill(&LIGHT),
        look.ink(&LIGHT),
        if word.best { ", penwidth=2" } else { "" },
        if word.common { "" } else { r#", style="rounded,filled,dashed""# }
    )
}

/// Quotes keep a word such as `node`, `edge` or `2nd` from being read as syntax.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
}
