//! The word graph as a whole.

mod diameter;
mod distances;
mod proofs;

use std::borrow::Cow;

use crate::{
    Error, Ladder, Lengths, Move, Moves, Note, Remedy, Rules, Setting, Solver, Word, WordList,
    Work,
    graph::{Components, Links, Node},
};

/// The figures of one word graph.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// The length of the words; `None` where moves join different lengths.
    pub length: Option<usize>,
    /// How many words there are.
    pub words: usize,
    /// How many pairs of words are one move apart.
    pub edges: u64,
    /// How many connected parts there are.
    pub components: usize,
    /// The words in the largest part.
    pub largest: usize,
    /// The words that have no neighbour.
    pub isolated: usize,
    /// The most steps that any connected pair needs.
    pub diameter: usize,
    /// A shortest ladder of that many steps.
    pub longest: Ladder,
    /// If asked for: item `i` counts the unordered pairs that are `i + 1` steps apart.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pairs: Option<Vec<u64>>,
}

impl WordList {
    /// The list without the words that the rules keep ladders off.
    pub fn restricted(&self, rules: &Rules) -> Cow<'_, WordList> {
        match Solver::new(self, rules) {
            Solver { list, .. } if !std::ptr::eq(list, self) => list.restricted(rules),
            solver if solver.is_restricted() => Cow::Owned(self.filtered(|id| solver.admits(id))),
            _ => Cow::Borrowed(self),
        }
    }

    /// A length of each graph that has words of these lengths.
    fn graph_lengths(&self, lengths: Lengths, moves: Moves) -> Result<Vec<usize>, Error> {
        self.check_sounds(moves)?;
        if moves.reach(lengths.clone()) != lengths {
            let joining = [Move::Resize, Move::Sound].into_iter().find(|&kind| moves.allows(kind));
            let joining = joining.unwrap_or(Move::Chunk);
            let refusal =
                Note::new(format!("the move {} joins all lengths in one graph", joining.name()));
            return Err(refusal.remedy(Remedy::dropping(Setting::Length)).into());
        }
        let most = if moves.changes_length() { 1 } else { usize::MAX };
        Ok(self.lengths().filter(|length| lengths.contains(length)).take(most).collect())
    }

    /// A row for each of these lengths that has words; with `resize`, which takes
    /// [`crate::ALL_LENGTHS`] only, one row for the whole list. With `distances`, each row counts its pairs by their steps.
    pub fn stats(
        &self,
        lengths: Lengths,
        moves: Moves,
        distances: bool,
        work: Work,
    ) -> Result<Vec<Stats>, Error> {
        let lengths = self.graph_lengths(lengths, moves)?;
        let histogram =
            |&length| distances::histogram(&self.graph_by(length, moves, work).adjacency, work);
        let histograms: Vec<_> =
            lengths.iter().filter(|_| distances).map(histogram).collect::<Result<_, _>>()?;
        // One length has every thread to itself, and several share them.
        let inner = if lengths.len() > 1 { work.part() } else { work };
        work.map(
            lengths.len(),
            || (),
            |(), row| self.stats_row(lengths[row], moves, histograms.get(row).cloned(), inner),
        )
    }

    fn stats_row(
        &self,
        length: usize,
        moves: Moves,
        pairs: Option<Vec<u64>>,
        work: Work,
    ) -> Result<Stats, Error> {
        let graph = self.graph_by(length, moves, work);
        let components = Components::new(&graph.adjacency);
        let sizes = || components.iter().map(<[Node]>::len);
        let at_most = pairs.as_ref().map_or(u32::MAX, |pairs| pairs.len() as u32);
        let mut ends = diameter::farthest_pair(&graph.adjacency, &components, at_most, work)?;
        ends.sort_unstable();
        let [from, to] = ends.map(|end| self.word(graph.id(end)));
        let solver = Solver::new(self, &Rules { moves, ..Rules::default() });
        let longest = solver.solve(&from, &to).expect("the ends share a component");
        Ok(Stats {
            length: (!moves.changes_length()).then_some(length),
            words: graph.words(),
            edges: graph.adjacency.edges(),
            components: sizes().len(),
            largest: sizes().max().unwrap_or(0),
            isolated: sizes().filter(|&size| size == 1).count(),
            diameter: longest.len() - 1,
            longest,
            pairs,
        })
    }

    /// Each pair of words that are one move apart, once. Shorter words come first, unless moves
    /// join lengths; then pairs go by code point.
    pub fn edges(
        &self,
        lengths: Lengths,
        moves: Moves,
        work: Work,
    ) -> Result<impl Iterator<Item = (Word, Word)> + use<'_>, Error> {
        let lengths = self.graph_lengths(lengths, moves)?;
        let graphs =
            work.map(lengths.len(), || (), |(), job| Ok(self.graph(lengths[job], moves)))?;
        Ok(graphs.into_iter().flat_map(move |graph| {
            let word = |node| self.word(graph.id(node));
            (0..graph.words() as Node).flat_map(move |node| {
                let mut later: Vec<Node> =
                    graph.adjacency.neighbours(node).filter(|&n| n > node).collect();
                later.sort_unstable();
                later.into_iter().map(move |other| (word(node), word(other)))
            })
        }))
    }
}
