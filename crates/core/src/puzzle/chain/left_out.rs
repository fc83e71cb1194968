//! Names each word to pass through that is in no chain, and says why.

use std::collections::BTreeMap;

use hashbrown::HashSet;

use super::lesson::Lesson;
use crate::{Note, Remedy, Setting, Word, graph::Node, wording::counted};

/// Why a word that could be a rung is in no chain.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reason {
    NoNeighbour,
    SmallIsland,
    NoChain,
    NoRoom,
}

impl Lesson<'_> {
    /// The `stranded` words are those for which a search found no chain.
    pub fn left_out(&self, chains: &[Vec<Node>], stranded: &HashSet<Node>) -> Vec<Note> {
        let placed: HashSet<&Node> = chains.iter().flatten().collect();
        let mut missing = BTreeMap::<Reason, Vec<&Word>>::new();
        for &word in self.through.iter().filter(|word| !placed.contains(word)) {
            let steps = self.rungs.steps(word);
            let reason = match self.rungs[word].island {
                _ if steps.iter().all(|step| self.avoided.contains(&step.to)) => {
                    Reason::NoNeighbour
                }
                island if island <= self.course.steps => Reason::SmallIsland,
                _ if stranded.contains(&word) => Reason::NoChain,
                _ => Reason::NoRoom,
            };
            missing.entry(reason).or_default().push(&self.rungs[word].word);
        }
        let unusable = self.unusable.iter().map(|(obstacle, words)| {
            naming(words, Note::new(obstacle.describe()).remedy(obstacle.remedy()))
        });
        let missing =
            missing.iter().map(|(&why, words)| naming(words, self.note(why, chains.len())));
        unusable.chain(missing).collect()
    }

    fn note(&self, reason: Reason, chains: usize) -> Note {
        let (request, steps) = (self.request, counted(self.course.steps, "step"));
        let note = match reason {
            Reason::NoNeighbour => Note::new("no word that a chain may use is one move away"),
            Reason::SmallIsland => Note::new(format!("too few words are within reach for {steps}"))
                .remedy(Remedy::using(Setting::Steps).detail("with fewer")),
            Reason::NoChain => Note::new(format!("found on no chain of {steps}"))
                .remedy(request.other_steps())
                .remedies(request.other_ends()),
            Reason::NoRoom => {
                return Note::new(format!("no room in {}", counted(chains, "chain"))).remedy(
                    Remedy::dropping(Setting::Number).detail("to get as many as are needed"),
                );
            }
        };
        note.remedies(request.more_words(self.solver))
    }
}

fn naming(words: &[&Word], note: Note) -> Note {
    let mut words: Vec<&str> = words.iter().map(|word| word.as_str()).collect();
    words.sort_unstable();
    words.dedup();
    Note { cause: format!("{}, so left out ({})", note.cause, words.join(", ")), ..note }
}
