//! The words of the graphs that can end a puzzle, and what a ladder may do with the others.

use super::{conditions::Conditions, region::Access, split::Split, survey::Distances};
use crate::{
    Solver, Word,
    graph::{Graph, Links, Node},
    list::WordId,
    puzzle::random::{mix, mix_text, pick},
};

/// A puzzle seldom tries more starts than this.
pub(super) const TRIES: usize = 4;

pub(super) struct End {
    pub word: Word,
    pub id: WordId,
    /// The index of its graph.
    pub pool_graph: usize,
    pub is_avoided: bool,
    /// Whether a puzzle may be drawn from it. Its partner need not be such a word.
    pub is_start: bool,
    pub is_partner: bool,
    /// Which search has started from it, and in which lane.
    pub searched: Option<(u32, u8)>,
    pub partners: Option<Vec<Partner>>,
    /// Kept from the search that found them, in a long run.
    pub distances: Option<Distances>,
}

#[derive(Clone, Copy)]
pub(super) struct Partner {
    pub end: u32,
    /// Whether the pair is known to have the wanted grade.
    pub is_graded: bool,
    /// Whether it is known to make a puzzle at all.
    pub is_proved: bool,
    /// How many traps that grade takes, at least.
    pub least_traps: u8,
}

impl Partner {
    pub fn sound(end: u32) -> Self {
        Self { end, is_graded: true, is_proved: true, least_traps: 0 }
    }
}

/// Each end's point on the ring, and the ends, in the order of those points.
pub(super) fn candidates(
    solver: &Solver,
    conditions: &Conditions,
    graphs: &[&Graph],
) -> (Vec<u64>, Vec<End>) {
    let Conditions { request, key, lengths, starts, partner, ends: rules, barred, .. } = conditions;
    let (list, avoided) = (solver.list, &solver.avoided);
    let mut ends = Vec::new();
    for (pool_graph, graph) in graphs.iter().enumerate() {
        for node in (0..graph.words() as Node).filter(|&node| !graph.adjacency.of(node).is_empty())
        {
            let id = graph.id(node);
            let is_listed = starts.as_ref().is_some_and(|starts| starts.contains(&id));
            let is_named = is_listed || *partner == Some(id);
            let is_free = graph.familiarity(node).is_everyday() && lengths.contains(&id.length());
            let is_start = if starts.is_some() { is_listed } else { is_free };
            let is_partner = partner.map_or(is_free || is_start, |partner| partner == id)
                && (is_listed || !request.both_ends);
            if (is_start || is_partner) && rules.admits(list, id, is_named) {
                let word = list.word(id);
                let is_avoided = avoided.contains(&id)
                    || (barred.contains(&id) && !is_named)
                    || (request.split == Some(Split::Train) && Split::holds_out(&word));
                let (searched, partners, distances) = Default::default();
                ends.push(End {
                    word,
                    id,
                    pool_graph,
                    is_avoided,
                    is_start,
                    is_partner,
                    searched,
                    partners,
                    distances,
                });
            }
        }
    }
    let point = |end: &End| mix_text(*key, &end.word);
    ends.sort_by_cached_key(point);
    (ends.iter().map(point).collect(), ends)
}

/// The starts that can be drawn, with those first that the run's first puzzles will try. A search
/// takes them along in this order, so a short run needs only one or two. No result depends on it.
pub(super) fn likely_starts(ends: &[End], points: &[u64], conditions: &Conditions) -> Vec<u32> {
    let days = conditions.request.run.number.unwrap_or(1).min(64) as u64;
    let is_drawn = conditions.starts.is_none() && !ends.is_empty();
    let tries = (0..if is_drawn { TRIES as u64 } else { 0 }).flat_map(|attempt| {
        (0..days).map(move |day| pick(points, mix(mix(conditions.key, day), attempt)))
    });
    let mut is_due: Vec<bool> = ends.iter().map(|end| end.is_start && !end.is_avoided).collect();
    let starts = tries.chain(0..ends.len()).filter(|&start| std::mem::take(&mut is_due[start]));
    starts.map(|start| start as u32).collect()
}

/// What a ladder may do with a word of the graph.
pub(super) fn access(solver: &Solver, graph: &Graph, node: Node) -> Access {
    match graph.familiarity(node) {
        familiarity if solver.common && !familiarity.is_common() => Access::Absent,
        familiarity if familiarity.is_coarse() => Access::Coarse,
        familiarity if !familiarity.is_everyday() => Access::Uncommon,
        _ if solver.avoided.contains(&graph.id(node)) => Access::Avoided,
        _ => Access::Everyday,
    }
}
