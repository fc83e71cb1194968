//! Where each word's box lies, in pixels.

use super::{graph::Graph, order, spread};

pub const WORD_SIZE: usize = 16;
pub const BOX_HEIGHT: usize = 28;
const BOX_PADDING: usize = 9;
const WORD_GAP: usize = 10;
const MIN_LAYER_GAP: usize = 26;
const MAX_LAYER_GAP: usize = 240;
/// Up to this width, words stay legible when the picture is scaled to a phone.
const PHONE_WIDTH: usize = 520;

pub struct Geometry {
    /// Whether the ladders run from left to right, and not downwards.
    pub sideways: bool,
    pub box_width: usize,
    /// The middle of each word's box.
    pub centres: Vec<[usize; 2]>,
    pub size: [usize; 2],
}

impl Geometry {
    /// Ladders run downwards, unless that is too wide for a phone and sideways is narrower.
    pub fn new(graph: &Graph) -> Self {
        let offsets = spread::offsets(graph, &order::untangled(graph));
        let [downwards, sideways] = [false, true].map(|way| Self::running(graph, &offsets, way));
        match downwards.size[0] <= PHONE_WIDTH.max(sideways.size[0]) {
            true => downwards,
            false => sideways,
        }
    }

    fn running(graph: &Graph, offsets: &[f64], sideways: bool) -> Self {
        let widest = graph.words.iter().map(|word| text_width(&word.label())).max().unwrap_or(0);
        let box_width = widest.next_multiple_of(2) + 2 * BOX_PADDING;
        let (breadth, depth) =
            if sideways { (BOX_HEIGHT, box_width) } else { (box_width, BOX_HEIGHT) };
        let across =
            |word: usize| (offsets[word] * (breadth + WORD_GAP) as f64) as usize + breadth / 2;

        let (mut centres, mut along) = (vec![[0; 2]; offsets.len()], depth / 2);
        for layer in &graph.layers {
            let mut longest_line = 0;
            for &word in layer {
                centres[word] =
                    if sideways { [along, across(word)] } else { [across(word), along] };
                let lines = graph.words[word].next.iter();
                let lengths = lines.map(|&next| across(word).abs_diff(across(next)));
                longest_line = lengths.fold(longest_line, usize::max);
            }
            // Lines that travel far need room, or they run together.
            along += depth + (MIN_LAYER_GAP + longest_line / 7).min(MAX_LAYER_GAP);
        }
        let furthest = |axis: usize| centres.iter().map(|at| at[axis]).max().unwrap_or(0);
        let size = [furthest(0) + box_width / 2, furthest(1) + BOX_HEIGHT / 2];
        Self { sideways, box_width, centres, size }
    }
}

/// A generous guess, since the viewer picks the font. Monospace fonts cover Latin, Greek and
/// Cyrillic at 0.6 em; other scripts come from fallback fonts, at up to about an em.
fn text_width(text: &str) -> usize {
    let widths = text.chars().map(|character| match character {
        '\0'..='\u{2ff}' | '\u{370}'..='\u{58f}' | '\u{1e00}'..='\u{1fff}' => WORD_SIZE * 5 / 8,
        '\u{590}'..='\u{6ff}' | '\u{e00}'..='\u{eff}' => WORD_SIZE * 3 / 4,
        _ if character.is_alphanumeric() => WORD_SIZE + 1,
        _ => 0,
    });
    widths.sum()
}
