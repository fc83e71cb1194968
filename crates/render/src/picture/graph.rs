//! A picture that is known to be drawable, and what can be said about it.

use wordladder_core::{
    BigUint,
    front_end::{Picture, PictureWord},
    wording::counted,
};

use crate::{Error, wording::counted_briefly};

const MAX_WORDS: usize = 2_000;
const MAX_LINES: usize = 20_000;

/// Indexes of words, layer by layer.
pub type Layers = Vec<Vec<usize>>;

/// Within the limits, with no empty layer, and with every link leading to the next layer.
pub struct Graph<'a> {
    pub words: &'a [PictureWord],
    pub layers: Layers,
    /// For each word, those that lead to it.
    pub previous: Vec<Vec<usize>>,
    count: &'a BigUint,
}

impl<'a> Graph<'a> {
    pub fn new(picture: &'a Picture) -> Result<Self, Error> {
        let words = picture.words.as_slice();
        let lines = words.iter().map(|word| word.next.len()).sum();
        for (what, found, limit) in [("words", words.len(), MAX_WORDS), ("lines", lines, MAX_LINES)]
        {
            if found > limit {
                return Err(Error::PictureTooLarge { what, found, limit });
            }
        }

        // The picture's fields are public, so a caller may have changed them.
        let (mut layers, mut previous) = (Layers::new(), vec![Vec::new(); words.len()]);
        for (index, word) in words.iter().enumerate() {
            if word.layer == layers.len() {
                layers.push(Vec::new());
            }
            layers.get_mut(word.layer).ok_or(Error::NoLadder)?.push(index);
            for &next in &word.next {
                words.get(next).filter(|to| to.layer == word.layer + 1).ok_or(Error::NoLadder)?;
                previous[next].push(index);
            }
        }
        if layers.is_empty() {
            return Err(Error::NoLadder);
        }
        Ok(Self { words, layers, previous, count: &picture.count })
    }

    /// Every move, as the indexes of its two words.
    pub fn links(&self) -> impl Iterator<Item = [usize; 2]> {
        let words = self.words.iter().enumerate();
        words.flat_map(|(from, word)| word.next.iter().map(move |&to| [from, to]))
    }

    pub fn is_best(&self, link: [usize; 2]) -> bool {
        link.iter().all(|&word| self.words[word].best)
    }

    pub fn has_alternatives(&self) -> bool {
        self.words.iter().any(|word| !word.best)
    }

    pub fn has_uncommon(&self) -> bool {
        self.words.iter().any(|word| !word.common)
    }

    pub fn title(&self) -> String {
        let [from, to] = [0, self.steps()].map(|layer| &self.words[self.layers[layer][0]].word);
        format!("Shortest word ladders from {from} to {to}")
    }

    pub fn caption(&self) -> String {
        let ladders = counted_briefly(self.count, "shortest ladder");
        format!("{}, {ladders}", counted(self.steps(), "step"))
    }

    /// What the picture shows, for someone who cannot see it.
    pub fn description(&self) -> String {
        let best = self.words.iter().filter(|word| word.best).map(|word| match word.common {
            true => word.label(),
            false => format!("{} (uncommon)", word.label()),
        });
        format!(
            "{} of {}, through {} in all. {}: {}.",
            counted(self.count, "shortest ladder"),
            counted(self.steps(), "step"),
            counted(self.words.len(), "word"),
            if self.has_alternatives() { "The best is" } else { "It is" },
            best.collect::<Vec<_>>().join(", ")
        )
    }

    fn steps(&self) -> usize {
        self.layers.len() - 1
    }
}
