//! Names each word to pass through that is in no chain, and says why.

use std::collections::BTreeMap;

use hashbrown::HashSet;

use super::{plan::Plan, remedies::Trials};
use crate::{Note, Remedy, Setting, Word, graph::Node, wording::counted};

/// A remedy is tried on so many of the words.
const TRIED: usize = 12;

/// Why a word that could be a rung is in no chain.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reason {
    NoNeighbour,
    SmallIsland,
    NoChain,
    NoRoom,
}

impl Plan<'_> {
    /// The `stranded` words are those for which a search found no chain.
    pub fn left_out(
        &self,
        chains: &[Vec<Node>],
        stranded: &HashSet<Node>,
        trials: &Trials,
    ) -> Vec<Note> {
        let placed: HashSet<&Node> = chains.iter().flatten().collect();
        let mut missing = BTreeMap::<Reason, Vec<&Word>>::new();
        for &word in self.through.iter().filter(|word| !placed.contains(word)) {
            let steps = self.rungs.steps(word);
            let reason = match self.rungs[word].island {
                _ if steps.iter().all(|step| self.avoided[step.to as usize]) => Reason::NoNeighbour,
                island if island <= self.course.steps => Reason::SmallIsland,
                _ if stranded.contains(&word) => Reason::NoChain,
                _ => Reason::NoRoom,
            };
            missing.entry(reason).or_default().push(&self.rungs[word].word);
        }
        let unusable = self.unusable.iter().map(|(obstacle, words)| {
            naming(words, Note::new(obstacle.describe()).remedies(obstacle.remedy()))
        });
        let mut notes: Vec<Note> = unusable.collect();
        let unplaced = missing.iter().filter(|(why, _)| **why != Reason::NoRoom);
        // Those that nearly had a chain are the likeliest to get one.
        let unplaced: Vec<&Word> =
            unplaced.rev().flat_map(|(_, words)| words).copied().take(TRIED).collect();
        for (&why, words) in &missing {
            notes.push(naming(words, self.note(why, chains.len())));
        }
        if !unplaced.is_empty() && !chains.is_empty() {
            let places_one =
                |plan: &Plan, steps| unplaced.iter().any(|word| plan.can_pass(word, steps));
            let steps = self.other_steps().find(|&steps| places_one(self, steps));
            let remedies = trials.that_work(steps, |plan| places_one(plan, self.course.steps));
            notes.extend(
                (!remedies.is_empty())
                    .then(|| Note::new("more of those words can have a chain").remedies(remedies)),
            );
        }
        notes
    }

    fn note(&self, reason: Reason, chains: usize) -> Note {
        let steps = counted(self.course.steps, "step");
        match reason {
            Reason::NoNeighbour => Note::new("no word that a chain may use is one move away"),
            Reason::SmallIsland => Note::new(format!("too few words are within reach for {steps}")),
            Reason::NoChain => Note::new(format!("found on no chain of {steps}")),
            Reason::NoRoom => Note::new(format!("no room in {}", counted(chains, "chain")))
                .remedy(Remedy::dropping(Setting::Number).detail("to get as many as are needed")),
        }
    }
}

fn naming(words: &[&Word], note: Note) -> Note {
    let mut words: Vec<&str> = words.iter().map(|word| word.as_str()).collect();
    words.sort_unstable();
    words.dedup();
    Note { cause: format!("{}, so left out ({})", note.cause, words.join(", ")), ..note }
}
