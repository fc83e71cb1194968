//! Counts the tuned search's work, and traces its levels, for those who compare it with others.

use super::Solver;
use crate::{
    Level, Reason, Run, Side, Trace, Word, WordList,
    graph::{Links, Node},
};

/// Hears from the search once for each level.
pub(super) struct Tally<'a> {
    list: &'a WordList,
    trace: Option<&'a mut Trace>,
    /// The letters of all the words that the search could use.
    letters: u64,
    pub visited: u64,
    /// Without those of a probe that is still running.
    pub operations: u64,
}

impl Tally<'_> {
    pub fn is_tracing(&self) -> bool {
        self.trace.is_some()
    }

    pub fn record<'n>(
        &mut self,
        links: &impl Links,
        side: usize,
        level: u32,
        words: impl IntoIterator<Item = &'n Node>,
    ) {
        let Some(trace) = &mut self.trace else { return };
        let mut nodes: Vec<Node> = words.into_iter().copied().collect();
        nodes.sort_unstable();
        nodes.dedup();
        if !nodes.is_empty() {
            let words = nodes.into_iter().map(|node| self.list.word(links.id(node))).collect();
            let level = Level::new(self.list, [Side::From, Side::To][side], level as usize, words);
            trace.push(level, self.operations + links.spellings_tried());
        }
    }

    /// Building the graph hashes one pattern for each letter of each word.
    pub fn start_again_on_graph(&mut self) {
        self.operations += self.letters;
        if let Some(trace) = &mut self.trace {
            **trace = Trace::default();
        }
    }
}

impl Solver<'_> {
    /// As `solve`, with a count of the work.
    pub(crate) fn run_tuned(&self, from: &Word, to: &Word, trace: Option<&mut Trace>) -> Run {
        let (list, from) = (self.list, &*self.list.spelling(from));
        let unsearched = |answer| Run { outcome: Ok(answer), visited: 0, operations: 0 };
        let target = match self.target([from.length(), to.length()], list.find(to)) {
            Err(reason) => return unsearched(Err(reason)),
            Ok(target) if list.find(from) == Some(target) => {
                return unsearched(Ok(vec![from.clone()]));
            }
            Ok(target) => target,
        };
        let tables = self.moves.reach(Word::span([from])).filter_map(|length| list.table(length));
        let letters = tables.map(|table| (table.len() * table.layout.length) as u64).sum();
        // The words were packed and hashed as the list was read. That counts, since the classic
        // methods pay for their own tables.
        let mut tally = Tally { list, trace, letters, visited: 0, operations: letters };
        let admits = |id| self.admits(id);
        let open = self.is_restricted().then_some(&admits as _);
        let rest = self.search_observed(self.start(from), target, open, &mut tally);
        let answer = rest.map(|rest| self.spell(from, rest)).ok_or(Reason::NotConnected);
        Run { outcome: Ok(answer), visited: tally.visited, operations: tally.operations }
    }
}
