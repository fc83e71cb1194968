//! The words of the graphs that can end a puzzle, and what a ladder may do with the others.

use super::{conditions::Conditions, partners::Access, split::Split, survey::Distances};
use crate::{
    Solver, Word,
    graph::{Adjacency, Graph, Links, Node},
    list::WordId,
    puzzle::random::mix_text,
};

/// Stands for the steps of a linked pair that no search has met yet.
pub(super) const UNTRIED: u16 = u16::MAX;

pub(super) struct End {
    pub word: Word,
    pub id: WordId,
    /// The index of its graph.
    pub pool_graph: usize,
    pub is_avoided: bool,
    /// Whether a puzzle may be drawn from it. Its partner need not be such a word.
    pub is_start: bool,
    pub is_partner: bool,
    pub partners: Option<Vec<Partner>>,
    /// Kept from the search that found them, in a long run.
    pub distances: Option<Distances>,
}

#[derive(Clone, Copy)]
pub(super) struct Partner {
    pub end: u32,
    /// Whether the pair is known to have the wanted grade.
    pub is_graded: bool,
    /// The steps of its everyday ladder, or [`UNTRIED`], until par is proved. Then 0.
    pub unproved: u16,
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
                let point = mix_text(*key, &word);
                ends.push((
                    point,
                    End {
                        word,
                        id,
                        pool_graph,
                        is_avoided,
                        is_start,
                        is_partner,
                        partners: None,
                        distances: None,
                    },
                ));
            }
        }
    }
    ends.sort_by_key(|&(point, _)| point);
    ends.into_iter().unzip()
}

/// What a ladder may do with each word of the graph.
pub(super) fn access(solver: &Solver, graph: &Graph) -> Vec<Access> {
    let access = |node| match graph.familiarity(node) {
        familiarity if solver.common && !familiarity.is_common() => Access::Absent,
        familiarity if familiarity.is_coarse() => Access::Coarse,
        familiarity if !familiarity.is_everyday() => Access::Uncommon,
        _ if solver.avoided.contains(&graph.id(node)) => Access::Avoided,
        _ => Access::Everyday,
    };
    (0..graph.words() as Node).map(access).collect()
}

/// The links among the common words, the `ends` and their neighbours. Most ladders that beat an
/// everyday one lie there too, so few of the pairs that it offers fail their proof.
pub(super) fn small_graph(
    graph: &Graph,
    access: &[Access],
    ends: impl Iterator<Item = Node>,
) -> Adjacency {
    let mut keeps: Vec<bool> = access.iter().map(|&its| its >= Access::Avoided).collect();
    let mut is_done = vec![false; graph.nodes()];
    for &hub in ends.flat_map(|end| graph.adjacency.of(end)) {
        if !std::mem::replace(&mut is_done[hub as usize], true) {
            graph.adjacency.of(hub).iter().for_each(|&word| keeps[word as usize] = true);
        }
    }
    graph.adjacency.among(|word| keeps[word as usize])
}
