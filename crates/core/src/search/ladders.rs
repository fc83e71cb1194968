//! The set of shortest ladders, as callers see it: counted, listed or drawn.

use num_bigint::BigUint;

use super::{Ladder, Layers};
use crate::{Word, WordList, list::Familiarity};

/// All the shortest ladders between two words. Its size is that of the words on them, even where
/// the ladders are too many to list.
#[derive(Clone, Debug)]
pub struct Ladders {
    layers: Layers,
    /// By place.
    words: Vec<(Word, Familiarity)>,
}

/// The shortest ladders as a layered graph, in an order that does not depend on the list's.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Picture {
    /// Layer by layer, and by code point within a layer.
    pub words: Vec<PictureWord>,
    /// How many ladders there are.
    pub count: BigUint,
}

/// A word that lies on some shortest ladder.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PictureWord {
    /// The word.
    pub word: Word,
    /// Its steps from the start.
    pub layer: usize,
    /// Whether it is common. The ends always count as common.
    pub common: bool,
    /// Whether it is vulgar or hateful, and so should be masked. The ends never count as such.
    pub coarse: bool,
    /// Whether the best ladder takes it.
    pub best: bool,
    /// The indexes of the words that can follow it, ascending.
    pub next: Vec<usize>,
}

impl PictureWord {
    /// What a picture shows: the word, masked where it is coarse.
    pub fn label(&self) -> String {
        if self.coarse { self.word.masked() } else { self.word.to_string() }
    }
}

impl Ladders {
    pub(super) fn new(list: &WordList, from: &Word, layers: &Layers) -> Self {
        let rest = layers.ids().iter().map(|&id| (list.word(id), list.familiarity(id)));
        Self {
            layers: layers.clone(),
            words: [(from.clone(), Familiarity::PLAIN)].into_iter().chain(rest).collect(),
        }
    }

    /// The steps that each ladder has.
    pub fn steps(&self) -> usize {
        self.layers.steps()
    }

    /// How many ladders there are, found without listing them.
    pub fn count(&self) -> BigUint {
        self.layers.count()
    }

    /// The ladder that [`crate::Solver::solve`] gives.
    pub fn best(&self) -> Ladder {
        self.layers.best_places().map(|place| self.words[place].0.clone()).collect()
    }

    /// The ladders as a graph to draw.
    pub fn picture(&self) -> Picture {
        let mut order = Vec::with_capacity(self.words.len());
        for layer in 0..=self.steps() {
            order.extend(self.layers.layer(layer).map(|place| (layer, &self.words[place], place)));
        }
        order.sort_unstable();
        let mut index_of = vec![0; order.len()];
        (0..).zip(&order).for_each(|(index, &(.., place))| index_of[place] = index);
        let best: Vec<usize> = self.layers.best_places().collect();
        let words = order.into_iter().map(|(layer, (word, familiarity), place)| {
            let successors = self.layers.successors(place).iter();
            let mut next: Vec<usize> = successors.map(|&next| index_of[next as usize]).collect();
            next.sort_unstable();
            let is_end = layer == self.steps();
            let (common, coarse) =
                (is_end || familiarity.is_common(), !is_end && familiarity.is_coarse());
            PictureWord {
                word: word.clone(),
                layer,
                common,
                coarse,
                best: best[layer] == place,
                next,
            }
        });
        Picture { words: words.collect(), count: self.count() }
    }
}

/// Lists ladders one at a time: the best first, then depth-first, best continuation first.
#[derive(Clone, Debug)]
pub struct AllLadders {
    ladders: Ladders,
    /// Which successor the next ladder takes at each step; `None` after the last.
    choices: Option<Vec<usize>>,
}

impl IntoIterator for Ladders {
    type Item = Ladder;
    type IntoIter = AllLadders;

    fn into_iter(self) -> AllLadders {
        AllLadders { choices: Some(vec![0; self.steps()]), ladders: self }
    }
}

impl Iterator for AllLadders {
    type Item = Ladder;

    fn next(&mut self) -> Option<Ladder> {
        let (Ladders { layers, words }, mut choices) = (&self.ladders, self.choices.take()?);
        let (mut place, mut last_fork) = (0, None);
        let mut ladder = vec![words[0].0.clone()];
        for (step, &choice) in choices.iter().enumerate() {
            let successors = layers.successors(place);
            if choice + 1 < successors.len() {
                last_fork = Some(step);
            }
            place = successors[choice] as usize;
            ladder.push(words[place].0.clone());
        }
        if let Some(step) = last_fork {
            choices[step] += 1;
            choices[step + 1..].fill(0);
            self.choices = Some(choices);
        }
        Some(ladder)
    }
}
