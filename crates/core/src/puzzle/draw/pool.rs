//! The words that can end a puzzle, and the pairs of them that are still to be had.

use std::{cell::RefCell, ops::RangeInclusive, sync::Arc};

use hashbrown::{HashMap, HashSet};

use super::{
    candidates::{End, Partner, UNTRIED, access, candidates, small_graph},
    conditions::Conditions,
    ends::{EndRules, Link},
    partners::{Needs, PartnerSearch},
    proof::{Proof, Wanted},
    survey::{Descent, Lanes, Survey},
};
use crate::puzzle::{Difficulty, Puzzle, PuzzleMaker, difficulty::steps_apart};
use crate::{
    Action, Error, Move, Note, Remedy, Setting, Solver, Word,
    adjacency::Node,
    graph::{Graph, Links},
    list::WordId,
};

/// Counting stops after as much work as following this many links, which takes several seconds.
pub(super) const MAX_EFFORT: u64 = 750_000_000;

/// The work, in links, of listing a pair, of counting one, of grading or proving one, and of a
/// proof in a large graph.
const LISTING: u64 = 2;
const COUNTING: u64 = 30;
const GRADING: u64 = 2_000;
const LARGE_PROOF: u64 = 20_000;

/// A graph of more nodes than this is far from fitting in cache, so a link costs several.
const LARGE_GRAPH: usize = 1 << 18;
const UNCACHED_LINK: u64 = 4;

/// Past this many words, a search of the whole graph for each start costs more than proofs do.
const MANY_WORDS: usize = 1 << 15;

/// Lists of partners are forgotten, to be found again, once they have this many entries in all.
const MAX_REMEMBERED: usize = 16 << 20;

/// A search from 64 starts costs several plain ones. Draws share searches where there is a puzzle
/// for every so many ends, since most of the starts will then be needed.
const ENDS_FOR_A_PUZZLE: usize = 8;

/// They share searches too once this many starts have been drawn in vain.
const MANY_MISSES: usize = 48;

/// Surveys are kept only where they all fit into this.
const MAX_SURVEY_BYTES: usize = 64 << 20;

const NO_END: u32 = u32::MAX;

/// One graph, with what each of its words is to this request.
struct PoolGraph<'a> {
    /// For each word, its index among the ends.
    ends: Vec<u32>,
    search: PartnerSearch<'a>,
}

pub(super) struct Pool<'a> {
    maker: PuzzleMaker<'a>,
    pub rules: Arc<EndRules>,
    /// In order of their points. Avoided words are here too, so that avoiding moves no other.
    pub ends: Vec<End>,
    /// Each end's point on the ring.
    pub points: Vec<u64>,
    /// For children, whether each end is a base form. Otherwise it is empty.
    pub plain_ends: Arc<[bool]>,
    /// None where the ends are linked, since then each pair has a search of its own.
    graphs: Vec<PoolGraph<'a>>,
    is_large: bool,
    /// Overlapping hubs count a ladder more than once, so there `is_sound` does the counting.
    overlaps: bool,
    steps: RangeInclusive<usize>,
    unique: bool,
    /// Only where partners are found among the common words, and proved as they are needed.
    proof: Option<Arc<Proof>>,
    /// Whether no shortest ladder may pass a coarse word, since a pupil would find it.
    is_for_children: bool,
    difficulty: Option<Difficulty>,
    /// Pairs that are excluded, used or rejected; the lesser end first.
    gone: HashSet<[u32; 2]>,
    /// How many entries the lists of partners have.
    remembered: usize,
    /// How many starts have been counted.
    counted: usize,
    /// How many drawn starts have had too few partners.
    misses: usize,
    /// Whether a drawn start takes others along on its search.
    draws_share: bool,
    /// Whether each start is likely to have several puzzles, so that its distances are worth keeping.
    keeps_distances: bool,
    descent: RefCell<Descent>,
    /// The work so far, in links.
    effort: u64,
    max_effort: u64,
}

impl<'a> Pool<'a> {
    pub fn new(
        maker: &PuzzleMaker<'a>,
        conditions: &Conditions,
        grade: Option<Difficulty>,
        max_effort: u64,
    ) -> Self {
        let Conditions { request, lengths, starts, ends: rules, barred, ends_only, .. } =
            conditions;
        let unbarred = &maker.solver;
        let maker = maker.avoiding(barred.iter().chain(ends_only).copied());
        let (solver, list) = (&maker.solver, maker.solver.list);
        let spans_lengths = solver.moves.changes_length();
        let is_needed = |length: &usize| match starts {
            Some(starts) => starts.iter().any(|id| id.length() == *length),
            None => lengths.contains(length) && rules.has_length(*length),
        };
        let graph_lengths =
            list.lengths().filter(is_needed).take(if spans_lengths { 1 } else { usize::MAX });
        let graphs: Vec<&Graph> =
            graph_lengths.map(|length| list.graph(length, solver.moves)).collect();

        let (points, ends) = candidates(unbarred, conditions, &graphs);
        let is_for_children = list.traits.age.is_some();
        let words = graphs.iter().map(|graph| graph.words()).max().unwrap_or(0);
        let number = request.run.number.unwrap_or(1);
        // With chunks, rare words shorten nearly every long ladder, so most starts have no partner.
        let needs_many_starts = solver.moves.allows(Move::Chunk)
            && (*conditions.steps(grade).start() > 3 || grade > Some(Difficulty::Easy));
        let draws_share = needs_many_starts || number >= ends.len() / ENDS_FOR_A_PUZZLE;
        let is_mostly_rare = |graph: &&Graph| {
            2 * graph.familiarities.iter().filter(|its| its.is_common()).count() < graph.words()
        };
        let is_small = words > MANY_WORDS
            && (!draws_share || rules.are_narrow())
            && graphs.iter().all(is_mostly_rare);
        let proof = (is_small && !solver.common).then(|| conditions.proof.clone());
        // Where par leaves words out, a named end can be one, and its neighbours at any distance.
        let keeps_distances = number >= ends.len()
            && !solver.common
            && !is_small
            && !request.run.linked
            && ends.len().saturating_mul(words / Survey::WORDS_IN_A_BYTE) <= MAX_SURVEY_BYTES;
        let needs = Needs {
            details: request.unique || is_for_children || grade.is_some(),
            every_ladder: request.unique || is_for_children || keeps_distances,
        };
        let pool_graph = |(which, graph): (usize, &'a Graph)| {
            let own = (0..).zip(&ends).filter(|(_, end)| end.pool_graph == which);
            let mut indexes = vec![NO_END; graph.words()];
            own.clone().for_each(|(index, end)| indexes[graph.node(end.id) as usize] = index);
            let partners = own.filter(|(_, end)| end.is_partner && !end.is_avoided);
            let partners = partners.map(|(_, end)| graph.node(end.id));
            let (access, steps) = (access(solver, graph), conditions.steps(grade));
            let nodes =
                (0..).zip(&indexes).filter(|&(_, &end)| end != NO_END).map(|(node, _)| node);
            let small = is_small.then(|| small_graph(graph, &access, nodes));
            let search = PartnerSearch::new(graph, small, access, partners, steps, needs);
            PoolGraph { ends: indexes, search }
        };
        let is_large = graphs.iter().any(|graph| graph.nodes() > LARGE_GRAPH);
        let overlaps = graphs.iter().any(|graph| graph.adjacency.overlaps);
        let graphs = graphs
            .into_iter()
            .enumerate()
            .filter(|_| !request.run.linked)
            .map(pool_graph)
            .collect();
        let gone =
            excluded(solver, &ends, request.exclude.iter().chain(conditions.pinned.values()));
        let lexicon = list.lexicon().filter(|_| is_for_children);
        let plain_ends = ends
            .iter()
            .filter_map(|end| Some(lexicon?.is_plain(list.headword(&end.word))))
            .collect();
        let mut pool = Self {
            is_large,
            overlaps,
            steps: conditions.steps(grade),
            misses: 0,
            plain_ends,
            proof,
            is_for_children,
            maker,
            rules: rules.clone(),
            ends,
            points,
            graphs,
            unique: request.unique,
            difficulty: grade,
            gone,
            counted: 0,
            remembered: 0,
            draws_share,
            keeps_distances,
            descent: RefCell::default(),
            effort: 0,
            max_effort,
        };
        if request.run.linked {
            pool.proof = Some(conditions.proof.clone());
            pool.list_links();
        }
        pool
    }

    /// Makes the ends of each link partners, subject to proof.
    fn list_links(&mut self) {
        let index: HashMap<WordId, u32> = self.ends.iter().map(|end| end.id).zip(0..).collect();
        let mut lists = vec![Vec::new(); self.ends.len()];
        for ids in self.rules.linked_pairs() {
            let [Some(&start), Some(&end)] = ids.map(|id| index.get(&id)) else { continue };
            let [a, b] = [start, end].map(|end| &self.ends[end as usize]);
            if b.is_partner
                && !a.is_avoided
                && !b.is_avoided
                && self.rules.admits_pair(ids, [&a.word, &b.word])
                && !self.gone.contains(&pair(start, end))
            {
                lists[start as usize].push(Partner { end, is_graded: true, unproved: UNTRIED });
            }
        }
        self.ends.iter_mut().zip(lists).for_each(|(end, partners)| end.partners = Some(partners));
    }

    /// The ends that may still make a puzzle with `start`. [`Self::is_sound`] has the last word.
    pub fn partners(&mut self, start: u32) -> &[Partner] {
        self.list_partners(start, if self.draws_share { usize::MAX } else { 0 });
        self.known_partners(start)
    }

    /// Whether few pairs can qualify, or finding out for a start is slow.
    pub fn is_sparse(&self) -> bool {
        self.rules.are_narrow() || self.overlaps
    }

    /// Whether `start` has more than so many partners. It proves no more of them than it must.
    pub fn has_more_than(&mut self, start: u32, least: usize) -> bool {
        let mut at = if self.proof.is_some() { 0 } else { usize::MAX };
        while self.partners(start).len() > least && at <= least {
            at += usize::from(self.prove(start, self.known_partners(start)[at]));
        }
        let has_more = self.known_partners(start).len() > least;
        self.misses += usize::from(!has_more);
        self.draws_share |= self.misses == MANY_MISSES;
        has_more
    }

    /// Whether the pair's steps are par. If they are not, the last partner takes its place.
    pub fn prove(&mut self, start: u32, partner: Partner) -> bool {
        let Some(proof) = self.proof.as_ref().filter(|_| partner.unproved > 0) else { return true };
        let wanted = match partner.unproved {
            UNTRIED => {
                Wanted { steps: self.steps.clone(), unique: self.unique, grade: self.difficulty }
            }
            steps => Wanted {
                steps: steps.into()..=steps.into(),
                unique: self.unique && !self.overlaps,
                grade: None,
            },
        };
        self.effort += if self.is_large { LARGE_PROOF } else { GRADING };
        if !proof.holds(&self.maker, self.ids([start, partner.end]), &wanted) {
            self.remove(start, partner.end);
            return false;
        }
        let partners = self.ends[start as usize].partners.iter_mut().flatten();
        partners.filter(|its| its.end == partner.end).for_each(|its| its.unproved = 0);
        true
    }

    /// Makes sure that `start` has its partners listed. A search for them may take so many
    /// `others` of the next starts along.
    fn list_partners(&mut self, start: u32, others: usize) {
        let End { ref partners, is_avoided, pool_graph, .. } = self.ends[start as usize];
        if partners.is_some() || is_avoided {
            return;
        }
        if self.remembered > MAX_REMEMBERED {
            self.ends.iter_mut().for_each(|end| (end.partners, end.distances) = (None, None));
            // What is found ahead of need would only be forgotten again.
            (self.remembered, self.draws_share, self.keeps_distances) = (0, false, false);
        }
        let others = others.min(Lanes::BITS as usize - 1).min(MAX_REMEMBERED / self.ends.len());
        let is_due = |&other: &u32| {
            let end = &self.ends[other as usize];
            end.pool_graph == pool_graph
                && end.is_start
                && !end.is_avoided
                && end.partners.is_none()
        };
        let others = (start + 1..self.ends.len() as u32).filter(is_due).take(others);
        let starts: Vec<u32> = [start].into_iter().chain(others).collect();
        for (&start, partners) in starts.iter().zip(self.find_partners(&starts)) {
            self.effort += LISTING * partners.len() as u64;
            self.remembered += partners.len();
            self.ends[start as usize].partners = Some(partners);
        }
    }

    /// As [`Self::partners`], right after a call of it.
    pub fn known_partners(&self, start: u32) -> &[Partner] {
        self.ends[start as usize].partners.as_deref().unwrap_or_default()
    }

    fn find_partners(&mut self, starts: &[u32]) -> Vec<Vec<Partner>> {
        let Self { maker, rules, ends, graphs, gone, .. } = self;
        let pool_graph = &mut graphs[ends[starts[0] as usize].pool_graph];
        let node = |&start: &u32| pool_graph.search.graph.node(ends[start as usize].id);
        let nodes: Vec<Node> = starts.iter().map(node).collect();
        let mut found = vec![Vec::new(); starts.len()];
        let mut survey = self.keeps_distances.then(|| Survey::new(pool_graph.search.graph));
        let link = if self.proof.is_none() && self.is_large { UNCACHED_LINK } else { 1 };
        let counts = !self.overlaps;
        self.effort += link
            * pool_graph.search.run(&nodes, survey.as_mut(), |node, steps, mut lanes, details| {
                lanes &= if self.unique && counts { !details.several } else { Lanes::MAX };
                lanes &= if self.is_for_children { !details.coarse } else { Lanes::MAX };
                let end = pool_graph.ends[node as usize];
                while lanes != 0 {
                    let lane = lanes.trailing_zeros() as usize;
                    lanes &= lanes - 1;
                    let [a, b] = [starts[lane], end].map(|end| &ends[end as usize]);
                    let solutions = if counts { details.common_ladders(lane) } else { 1 };
                    if self
                        .difficulty
                        .is_some_and(|its| its > Difficulty::highest(steps, solutions))
                        || !rules.admits_pair([a.id, b.id], [&a.word, &b.word])
                        || gone.contains(&pair(starts[lane], end))
                    {
                        continue;
                    }
                    let is_graded = self.difficulty.map_or(Some(counts), |wanted| {
                        let apart = steps_apart(&maker.solver, [a.id, b.id]);
                        let [lowest, _] = Difficulty::bounds(
                            steps,
                            apart,
                            if counts { solutions } else { u64::MAX },
                        );
                        let [_, highest] = Difficulty::bounds(steps, apart, solutions);
                        (lowest..=highest).contains(&wanted).then_some(counts && lowest == highest)
                    });
                    let unproved = if self.proof.is_some() { steps as u16 } else { 0 };
                    found[lane].extend(is_graded.map(|is_graded| Partner {
                        end,
                        is_graded,
                        unproved,
                    }));
                }
            });
        for (&start, distances) in starts.iter().zip(survey.into_iter().flat_map(Survey::by_start))
        {
            ends[start as usize].distances = Some(distances);
        }
        found
    }

    /// The tests that are too slow to make on every pair.
    pub fn is_sound(&self, start: u32, partner: Partner) -> bool {
        let [a, b] = [start, partner.end].map(|end| &self.ends[end as usize]);
        let [a, b] = [a, b].map(|end| self.maker.solver.list.headword(&end.word));
        !self.rules.forms.of_one_word(a, b)
            && (partner.is_graded || (self.difficulty.is_none() && !self.unique) || {
                let puzzle = self.puzzle([start, partner.end]);
                self.difficulty.is_none_or(|wanted| puzzle.difficulty == wanted)
                    && (!self.unique || puzzle.count == 1u8.into())
            })
    }

    pub fn ids(&self, ends: [u32; 2]) -> [WordId; 2] {
        ends.map(|end| self.ends[end as usize].id)
    }

    pub fn link(&self, ends: [u32; 2]) -> Option<Link> {
        self.rules.link(self.ids(ends))
    }

    pub fn puzzle(&self, ends: [u32; 2]) -> Puzzle {
        let (ids, first) = (self.ids(ends), &self.ends[ends[0] as usize]);
        // A search covers only the ways to words that can be partners.
        let distances = first.distances.as_ref().filter(|_| self.ends[ends[1] as usize].is_partner);
        let Some(distances) = distances else {
            return self.maker.puzzle(ids).expect("partners are connected");
        };
        let graph = self.graphs[first.pool_graph].search.graph;
        let (mut descent, nodes) = (self.descent.borrow_mut(), ids.map(|id| graph.node(id)));
        let layers = descent.layers(self.maker.solver.list, graph, distances, nodes);
        self.maker.puzzle_of(ids, self.maker.read_layers(graph, ids, layers))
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

    /// Undoes [`Self::remove`] for a pair that was found to be sound.
    pub fn put_back(&mut self, [a, b]: [u32; 2]) {
        self.gone.remove(&pair(a, b));
        for (end, other) in [(a, b), (b, a)] {
            let is_partner = self.ends[other as usize].is_partner;
            if let Some(partners) = self.ends[end as usize].partners.as_mut().filter(|_| is_partner)
            {
                partners.push(Partner { end: other, is_graded: true, unproved: 0 });
            }
        }
    }

    /// The pair as its caption names it, if it has one.
    pub fn in_link_order(&self, ends @ [a, b]: [u32; 2]) -> [u32; 2] {
        if self.link(ends).is_some_and(|link| link.ends != self.ids(ends)) { [b, a] } else { ends }
    }

    /// How many puzzles have `start` as an end, up to `enough`. With `once`, a pair that could
    /// also be drawn from its other end counts for only one of them.
    pub fn count(&mut self, start: u32, once: bool, enough: usize) -> Result<usize, Error> {
        if self.effort > self.max_effort {
            return Err(too_long());
        }
        // Starts are counted in order, and a count that has gone far is likely to go on.
        self.list_partners(start, if self.draws_share { usize::MAX } else { self.counted });
        self.counted += 1;
        let is_mutual = self.ends[start as usize].is_partner;
        let (mut count, mut at) = (0, 0);
        while count < enough
            && let Some(&partner) = self.known_partners(start).get(at)
        {
            let Partner { end, is_graded, .. } = partner;
            if once && is_mutual && self.ends[end as usize].is_start && end < start {
                at += 1;
            } else if self.prove(start, partner) {
                let is_sound = self.is_sound(start, partner);
                (count, at) = (count + usize::from(is_sound), at + 1);
                self.effort += if is_sound || is_graded { COUNTING } else { GRADING };
            }
        }
        Ok(count)
    }
}

fn too_long() -> Error {
    Note::new("the search reached its limit of work before it had enough puzzles")
        .remedy(Remedy::using(Setting::Number).detail("with fewer"))
        .remedy(Remedy::new(Action::Widen, Setting::Steps))
        .remedy(Remedy::using(Setting::CommonWords).detail("to draw from fewer ends"))
        .into()
}

fn pair(a: u32, b: u32) -> [u32; 2] {
    [a.min(b), a.max(b)]
}

fn excluded<'p>(
    solver: &Solver,
    ends: &[End],
    pairs: impl Iterator<Item = &'p Puzzle> + Clone,
) -> HashSet<[u32; 2]> {
    if pairs.clone().next().is_none() {
        return HashSet::new();
    }
    let index: HashMap<&Word, u32> = ends.iter().map(|end| &end.word).zip(0..).collect();
    let find = |word| index.get(&*solver.list.spelling(word)).copied();
    pairs.filter_map(|old| Some(pair(find(old.from())?, find(old.to())?))).collect()
}
