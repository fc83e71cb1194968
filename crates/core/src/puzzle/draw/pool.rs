//! The words that can end a puzzle, and the pairs of them that are still to be had.

use std::{cell::RefCell, sync::Arc};

use hashbrown::{HashMap, HashSet};

use super::{
    candidates::{End, Partner, candidates, likely_starts},
    conditions::Conditions,
    ends::{EndRules, Link},
    findings::{Finder, Findings},
    proof::{Proof, Wanted},
    survey::{Descent, Survey},
};
use crate::puzzle::{
    Difficulty, Puzzle, PuzzleMaker,
    difficulty::{steps_apart, tempting_words},
};
use crate::{
    Action, Error, Note, Remedy, Setting, Solver, Word, Work,
    graph::{Graph, Links},
    list::WordId,
};

/// Counting stops after as much work as following this many links, which takes several seconds.
pub(super) const MAX_EFFORT: u64 = 750_000_000;

/// The work, in links, of listing a pair, of counting one, of grading or proving one, and of doing
/// that where hubs overlap.
const LISTING: u64 = 2;
const COUNTING: u64 = 30;
const GRADING: u64 = 2_000;
const OVERLAPPING: u64 = 100_000;

/// Searches and lists of partners are forgotten, to be made again, once they take this many bytes.
const MAX_REMEMBERED: usize = 128 << 20;

/// Surveys are kept only where they all fit into this.
const MAX_SURVEY_BYTES: usize = 64 << 20;

thread_local! {
    static DESCENT: RefCell<Descent> = RefCell::default();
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
    finders: Vec<Finder<'a>>,
    pub work: Work<'static>,
    /// The starts, in the order in which a run is likely to need them.
    pub likely: Vec<u32>,
    /// Overlapping hubs hide how many ladders there are, so there each pair has its own count.
    overlaps: bool,
    wanted: Wanted,
    /// Only where listed partners must still be proved.
    proof: Option<Arc<Proof>>,
    /// Pairs that are excluded, used or rejected; the lesser end first.
    gone: HashSet<[u32; 2]>,
    findings: Vec<Findings>,
    /// The bytes of those, and of the lists of partners.
    remembered: usize,
    /// Whether each start is likely to have several puzzles, so that its distances are worth keeping.
    keeps_distances: bool,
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
        work: Work,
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
            graph_lengths.map(|length| list.graph_by(length, solver.moves, work)).collect();

        let (points, ends) = candidates(unbarred, conditions, &graphs);
        let is_for_children = list.traits.age.is_some();
        let words = graphs.iter().map(|graph| graph.words()).max().unwrap_or(0);
        let number = request.run.number.unwrap_or(1);
        // Where par leaves words out, a named end can be one, and its neighbours at any distance.
        let keeps_distances = number >= ends.len()
            && !solver.common
            && !request.run.linked
            && ends.len().saturating_mul(words / Survey::WORDS_IN_A_BYTE) <= MAX_SURVEY_BYTES;
        let wanted = Wanted { steps: conditions.steps(grade), unique: request.unique, grade };
        let likely = likely_starts(&ends, &points, conditions);
        let finder = |(which, graph): (usize, &'a Graph)| {
            let own = (0..).zip(&ends).filter(move |(_, end)| end.pool_graph == which);
            Finder::new(solver, graph, own, &wanted, keeps_distances, number)
        };
        let overlaps = graphs.iter().any(|graph| graph.adjacency.overlaps);
        let needs_proof = request.run.linked || (overlaps && wanted.unique);
        let graphs = graphs.into_iter().enumerate().filter(|_| !request.run.linked);
        let finders = graphs.map(finder).collect();
        let gone =
            excluded(solver, &ends, request.exclude.iter().chain(conditions.pinned.values()));
        let lexicon = list.lexicon().filter(|_| is_for_children);
        let plain_ends = ends
            .iter()
            .filter_map(|end| Some(lexicon?.is_plain(list.headword(&end.word))))
            .collect();
        let mut pool = Self {
            maker,
            rules: rules.clone(),
            ends,
            points,
            plain_ends,
            finders,
            work: work.unwatched(),
            likely,
            overlaps,
            wanted,
            proof: needs_proof.then(|| conditions.proof.clone()),
            gone,
            findings: Vec::new(),
            remembered: 0,
            keeps_distances,
            effort: 0,
            max_effort,
        };
        match request.run.linked {
            true => pool.list_links(),
            false => pool.forget(),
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
                lists[start as usize].push(Partner { is_proved: false, ..Partner::sound(end) });
            }
        }
        self.ends.iter_mut().zip(lists).for_each(|(end, partners)| end.partners = Some(partners));
    }

    /// The ends that may still make a puzzle with `start`. [`Self::is_sound`] has the last word.
    pub fn partners(&mut self, start: u32) -> &[Partner] {
        let End { ref partners, is_avoided, .. } = self.ends[start as usize];
        if partners.is_none() && !is_avoided {
            if self.remembered > MAX_REMEMBERED {
                self.forget();
                // What is kept ahead of need would only be forgotten again.
                self.keeps_distances = false;
            }
            let searched = self.ends[start as usize].searched;
            let (search, lane) = searched.unwrap_or_else(|| self.search(start));
            let found = &self.findings[search as usize];
            let partners = self.list_partners(start, found, lane.into());
            // Each start pays its share of its search.
            self.effort += found.links_followed / found.starts.len() as u64;
            self.effort += LISTING * partners.len() as u64;
            self.remembered += size_of_val(&*partners);
            self.ends[start as usize].partners = Some(partners);
        }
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
        self.known_partners(start).len() > least
    }

    /// Whether the pair makes a puzzle. If it does not, the last partner takes its place.
    pub fn prove(&mut self, start: u32, partner: Partner) -> bool {
        let Some(proof) = self.proof.as_ref().filter(|_| !partner.is_proved) else { return true };
        self.effort += self.cost_of_a_pair();
        if !proof.holds(&self.maker, self.ids([start, partner.end]), &self.wanted) {
            self.remove(start, partner.end);
            return false;
        }
        let partners = self.ends[start as usize].partners.iter_mut().flatten();
        partners.filter(|its| its.end == partner.end).for_each(|its| its.is_proved = true);
        true
    }

    fn cost_of_a_pair(&self) -> u64 {
        if self.overlaps { OVERLAPPING } else { GRADING }
    }

    /// As [`Self::partners`], right after a call of it.
    pub fn known_partners(&self, start: u32) -> &[Partner] {
        self.ends[start as usize].partners.as_deref().unwrap_or_default()
    }

    /// Drops all that searches have found, and lines the starts up again.
    fn forget(&mut self) {
        self.finders.iter_mut().for_each(|finder| finder.waiting.clear());
        for &start in self.likely.iter().rev() {
            self.finders[self.ends[start as usize].pool_graph].waiting.push(start);
        }
        for end in &mut self.ends {
            (end.searched, end.partners, end.distances) = (None, None, None);
        }
        (self.findings, self.remembered) = (Vec::new(), 0);
    }

    /// Returns the index of the search that started from `start`, and its lane there.
    fn search(&mut self, start: u32) -> (u32, u8) {
        let Self { ends, finders, wanted, findings, .. } = self;
        let (finder, first) = (&mut finders[ends[start as usize].pool_graph], findings.len());
        for mut found in finder.find(start, ends, wanted, self.keeps_distances, self.work) {
            let mut distances = std::mem::take(&mut found.distances).into_iter();
            for (lane, &start) in found.starts.iter().enumerate() {
                let end = &mut ends[start as usize];
                (end.searched, end.distances) =
                    (Some((findings.len() as u32, lane as u8)), distances.next());
            }
            self.remembered += found.bytes();
            findings.push(found);
        }
        (first as u32, 0)
    }

    fn list_partners(&self, start: u32, found: &Findings, lane: usize) -> Vec<Partner> {
        let (is_exact, is_proved) = (!self.overlaps, self.proof.is_none());
        let mut partners = Vec::new();
        for (end, steps, solutions) in found.of(lane) {
            let [a, b] = [start, end].map(|end| &self.ends[end as usize]);
            let grading = self.wanted.grade.map_or(Some((true, 0)), |wanted| {
                (wanted <= Difficulty::highest(steps, solutions)).then_some(())?;
                let apart = steps_apart(&self.maker.solver, [a.id, b.id]);
                let most = if is_exact { solutions } else { u64::MAX };
                let [lowest, _] = Difficulty::bounds(steps, apart, most);
                let [_, highest] = Difficulty::bounds(steps, apart, solutions);
                let traps = wanted.traps_needed(steps, apart, solutions) as u8;
                (lowest..=highest).contains(&wanted).then_some((lowest == highest, traps))
            });
            if let Some((is_graded, least_traps)) = grading
                && self.rules.admits_pair([a.id, b.id], [&a.word, &b.word])
                && !self.gone.contains(&pair(start, end))
            {
                let is_graded = is_graded || !is_proved;
                partners.push(Partner { end, is_graded, least_traps, is_proved });
            }
        }
        partners
    }

    /// The tests that are too slow to make on every pair.
    pub fn is_sound(&self, start: u32, partner: Partner) -> bool {
        let (ends, solver) = ([start, partner.end], &self.maker.solver);
        let [a, b] = ends.map(|end| solver.list.headword(&self.ends[end as usize].word));
        let has_grade = || {
            let (ids, least) = (self.ids(ends), partner.least_traps.into());
            let graph = self.finders[self.ends[start as usize].pool_graph].graph;
            tempting_words(solver, graph, ids).take(least).count() == least
                && self.wanted.grade == Some(self.puzzle(ends).difficulty)
        };
        !self.rules.forms.of_one_word(a, b) && (partner.is_graded || has_grade())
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
        let graph = self.finders[first.pool_graph].graph;
        DESCENT.with_borrow_mut(|descent| {
            let nodes = ids.map(|id| graph.node(id));
            let layers = descent.layers(self.maker.solver.list, graph, distances, nodes);
            self.maker.puzzle_of(ids, self.maker.read_layers(graph, ids, layers))
        })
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
                partners.push(Partner::sound(other));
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
        self.partners(start);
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
                self.effort += if is_sound || is_graded { COUNTING } else { self.cost_of_a_pair() };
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
