//! The words that can end a puzzle, and the pairs of them that are still to be had.

use std::ops::RangeInclusive;

use hashbrown::{HashMap, HashSet};

use super::{
    Difficulty, Puzzle, PuzzleRequest,
    difficulty::letters_apart,
    forms::are_forms,
    partners::{Access, PartnerSearch},
    random::mix_text,
};
use crate::{
    Move, Solver, Word,
    graph::{Graph, Links, Node},
    list::WordId,
};

/// Lists of partners are forgotten, to be found again, once they have this many entries in all.
const MAX_REMEMBERED: usize = 16 << 20;

const NO_END: u32 = u32::MAX;

pub(super) struct End {
    pub word: Word,
    id: WordId,
    pool_graph: usize,
    pub is_avoided: bool,
    /// Whether a puzzle may be drawn from it. Its partner need not be such a word.
    pub is_start: bool,
    is_partner: bool,
    partners: Option<Vec<Partner>>,
}

#[derive(Clone, Copy)]
pub(super) struct Partner {
    pub end: u32,
    /// Whether the pair is known to have the wanted grade.
    is_graded: bool,
}

/// One graph, with what each of its words is to this request.
struct PoolGraph<'a> {
    graph: &'a Graph,
    access: Vec<Access>,
    ends: Vec<u32>,
    search: PartnerSearch,
}

pub(super) struct Pool<'a> {
    solver: Solver<'a>,
    /// In order of their points. Avoided words are here too, so that avoiding moves no other.
    pub ends: Vec<End>,
    /// Each end's point on the ring.
    pub points: Vec<u64>,
    graphs: Vec<PoolGraph<'a>>,
    steps: RangeInclusive<usize>,
    unique: bool,
    difficulty: Option<Difficulty>,
    /// Pairs that are excluded, used or rejected; the lesser end first.
    gone: HashSet<[u32; 2]>,
    remembered: usize,
}

impl<'a> Pool<'a> {
    /// Puzzles run between one of `starts` and `partner`. Where either is `None`, any common word
    /// of the right length will do.
    pub fn new(
        solver: &Solver<'a>,
        request: &PuzzleRequest,
        key: u64,
        starts: Option<&HashSet<WordId>>,
        partner: Option<WordId>,
    ) -> Self {
        let (list, lengths) = (solver.list, request.end_lengths(solver));
        let spans_lengths = solver.moves.allows(Move::Resize);
        let is_needed = |length: &usize| match starts {
            Some(starts) => starts.iter().any(|id| id.length() == *length),
            None => lengths.contains(length),
        };
        let graph_lengths =
            list.lengths().filter(is_needed).take(if spans_lengths { 1 } else { usize::MAX });
        let mut graphs: Vec<PoolGraph> =
            graph_lengths.map(|length| PoolGraph::new(solver, length)).collect();

        let mut ends = Vec::new();
        for (pool_graph, PoolGraph { graph, .. }) in graphs.iter().enumerate() {
            for node in
                (0..graph.words() as Node).filter(|&node| !graph.adjacency.of(node).is_empty())
            {
                let id = graph.id(node);
                let is_free = graph.familiarity(node).is_common() && lengths.contains(&id.length());
                let is_start = starts.map_or(is_free, |starts| starts.contains(&id));
                let is_partner = partner.map_or(is_free || is_start, |partner| partner == id);
                if is_start || is_partner {
                    let (word, is_avoided) = (list.word(id), solver.avoided.contains(&id));
                    let point = mix_text(key, &word);
                    ends.push((
                        point,
                        End { word, id, pool_graph, is_avoided, is_start, is_partner, partners: None },
                    ));
                }
            }
        }
        ends.sort_by_key(|&(point, _)| point);
        let (points, ends): (Vec<u64>, Vec<End>) = ends.into_iter().unzip();
        for (index, end) in (0..).zip(&ends) {
            let pool_graph = &mut graphs[end.pool_graph];
            pool_graph.ends[pool_graph.graph.node(end.id) as usize] = index;
        }
        let PuzzleRequest { unique, difficulty, .. } = *request;
        let gone = excluded(&ends, &request.exclude);
        Self {
            solver: solver.clone(),
            ends,
            points,
            graphs,
            steps: request.par(),
            unique,
            difficulty,
            gone,
            remembered: 0,
        }
    }

    /// The ends that may still make a puzzle with `start`. [`Self::is_sound`] has the last word.
    pub fn partners(&mut self, start: u32) -> &[Partner] {
        if self.ends[start as usize].partners.is_none() {
            if self.remembered > MAX_REMEMBERED {
                self.ends.iter_mut().for_each(|end| end.partners = None);
                self.remembered = 0;
            }
            let partners = self.find_partners(start);
            self.remembered += partners.len();
            self.ends[start as usize].partners = Some(partners);
        }
        self.known_partners(start)
    }

    /// As [`Self::partners`], right after a call of it.
    pub fn known_partners(&self, start: u32) -> &[Partner] {
        self.ends[start as usize].partners.as_deref().unwrap_or_default()
    }

    fn find_partners(&mut self, start: u32) -> Vec<Partner> {
        let End { id, pool_graph, is_avoided, .. } = self.ends[start as usize];
        if is_avoided {
            return Vec::new();
        }
        let PoolGraph { graph, access, ends, search } = &mut self.graphs[pool_graph];
        let found =
            search.run(graph, access, graph.node(id), &self.steps).filter_map(|(node, ways)| {
                let end = ends[node as usize];
                let other = self
                    .ends
                    .get(end as usize)
                    .filter(|other| other.is_partner && !other.is_avoided)?;
                if (self.unique && ways.all != 1) || self.gone.contains(&pair(start, end)) {
                    return None;
                }
                let Some(wanted) = self.difficulty else {
                    return Some(Partner { end, is_graded: true });
                };
                let apart = letters_apart(&self.solver, [id, other.id]);
                let [lowest, highest] = Difficulty::bounds(ways.steps(), apart, ways.common.into());
                (lowest..=highest)
                    .contains(&wanted)
                    .then_some(Partner { end, is_graded: lowest == highest })
            });
        found.collect()
    }

    /// The tests that are too slow to make on every pair.
    pub fn is_sound(&self, start: u32, partner: Partner) -> bool {
        let [a, b] = [start, partner.end].map(|end| &self.ends[end as usize]);
        !are_forms(&a.word, &b.word)
            && (partner.is_graded
                || Some(self.puzzle([start, partner.end]).difficulty) == self.difficulty)
    }

    pub fn puzzle(&self, ends: [u32; 2]) -> Puzzle {
        self.solver
            .puzzle(ends.map(|end| self.ends[end as usize].id))
            .expect("partners are connected")
    }

    pub fn remove(&mut self, a: u32, b: u32) {
        self.gone.insert(pair(a, b));
        for (end, other) in [(a, b), (b, a)] {
            if let Some(partners) = &mut self.ends[end as usize].partners
                && let Some(at) = partners.iter().position(|partner| partner.end == other)
            {
                partners.swap_remove(at);
            }
        }
    }

    /// How many puzzles have `start` as an end, up to `enough`. With `once`, a pair that could
    /// also be drawn from its other end counts for only one of them.
    pub fn count(&mut self, start: u32, once: bool, enough: usize) -> usize {
        self.partners(start);
        let is_mutual = self.ends[start as usize].is_partner;
        let counts_here = |p: &&Partner| {
            !(once && is_mutual && self.ends[p.end as usize].is_start && p.end < start)
        };
        let partners = self.known_partners(start).iter().filter(counts_here);
        partners.filter(|&&partner| self.is_sound(start, partner)).take(enough).count()
    }
}

impl<'a> PoolGraph<'a> {
    fn new(solver: &Solver<'a>, length: usize) -> Self {
        let graph = solver.list.graph(length, solver.moves);
        let access = |node| match graph.familiarity(node).is_common() {
            true if solver.avoided.contains(&graph.id(node)) => Access::Avoided,
            true => Access::Everyday,
            false if solver.common => Access::Absent,
            false => Access::Uncommon,
        };
        let access = (0..graph.words() as Node).map(access).collect();
        Self { graph, access, ends: vec![NO_END; graph.words()], search: PartnerSearch::default() }
    }
}

fn pair(a: u32, b: u32) -> [u32; 2] {
    [a.min(b), a.max(b)]
}

fn excluded(ends: &[End], pairs: &[[Word; 2]]) -> HashSet<[u32; 2]> {
    if pairs.is_empty() {
        return HashSet::new();
    }
    let index: HashMap<&Word, u32> = ends.iter().map(|end| &end.word).zip(0..).collect();
    pairs.iter().filter_map(|[a, b]| Some(pair(*index.get(a)?, *index.get(b)?))).collect()
}
