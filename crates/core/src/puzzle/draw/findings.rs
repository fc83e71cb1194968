//! Searches from the starts of a pool as they are needed, and keeps what was found.

use std::sync::Mutex;

use super::{
    candidates::{End, TRIES, access},
    partners::{Counts, Needs, PartnerSearch},
    proof::Wanted,
    region::Region,
    survey::{Distances, Lanes, Survey},
};
use crate::{
    Solver, Work,
    bits::set_bits,
    graph::{Graph, Links, Node},
};

const LANES: usize = Lanes::BITS as usize;
const NO_END: u32 = u32::MAX;

/// What one search found. A start's partners are listed from it only when they are needed.
#[derive(Default)]
pub(super) struct Findings {
    pub starts: Vec<u32>,
    /// For each of those, in a long run.
    pub distances: Vec<Distances>,
    pub links_followed: u64,
    /// An end, and its steps.
    reached: Vec<[u32; 2]>,
    /// For each of those: the starts that reach it, and their counts where a grade is wanted.
    lanes: Vec<Lanes>,
    counts: Vec<Counts>,
}

impl Findings {
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.reached) + size_of_val(&*self.lanes) + size_of_val(&*self.counts)
    }

    /// The ends that the start in this `lane` reaches, with their steps and their common ladders.
    pub fn of(&self, lane: usize) -> impl Iterator<Item = (u32, usize, u64)> {
        let own =
            move |all: &[Lanes]| all.iter().rev().fold(0, |own, it| own << 1 | it >> lane & 1);
        let blocks = self.lanes.chunks(64).map(own).zip((0..).step_by(64));
        blocks.flat_map(|(own, first)| set_bits(own).map(move |bit| first + bit)).map(move |at| {
            let [end, steps] = self.reached[at];
            (end, steps as usize, self.counts.get(at).map_or(0, |counts| counts.of(lane)))
        })
    }
}

/// Searches one of a pool's graphs.
pub(super) struct Finder<'a> {
    pub graph: &'a Graph,
    /// The starts that a search may take along, the last first.
    pub waiting: Vec<u32>,
    /// For each word that can be a partner, its index among the ends.
    partners: Vec<u32>,
    /// One for each thread.
    searches: Vec<Mutex<PartnerSearch>>,
    /// How many starts the next round takes.
    appetite: usize,
}

impl<'a> Finder<'a> {
    /// The `ends` come with their indexes. Distances can be kept only with `every_ladder`.
    pub fn new<'e>(
        solver: &Solver,
        graph: &'a Graph,
        ends: impl Iterator<Item = (u32, &'e End)> + Clone,
        wanted: &Wanted,
        every_ladder: bool,
        puzzles: usize,
    ) -> Self {
        let mut partners = vec![NO_END; graph.words()];
        for (index, end) in ends.clone().filter(|(_, end)| end.is_partner && !end.is_avoided) {
            partners[graph.node(end.id) as usize] = index;
        }
        let is_for_children = solver.list.traits.age.is_some();
        let every_ladder = every_ladder || wanted.unique || is_for_children;
        // A ladder that is printable and unique leaves no room for a coarse one.
        let (unique, counts) = (wanted.unique, wanted.grade.is_some());
        let needs = Needs { unique, clean: is_for_children && !unique, counts };
        let steps = (*wanted.steps.end()).min(graph.words()) as u32;
        let (access, ends) =
            (|it| access(solver, graph, it), ends.map(|(_, it)| graph.node(it.id)));
        let region = Region::new(&graph.adjacency, access, ends, steps, every_ladder);
        let searches = vec![PartnerSearch::new(region.into(), steps, needs).into()];
        let appetite = puzzles.saturating_mul(TRIES).clamp(1, LANES);
        Self { graph, waiting: Vec::new(), partners, searches, appetite }
    }

    /// Searches from `start`, and from the next that wait, since they cost little more. A pool
    /// that comes back often gets a search on each thread.
    pub fn find(
        &mut self,
        start: u32,
        ends: &[End],
        wanted: &Wanted,
        keeps_distances: bool,
        work: Work,
    ) -> Vec<Findings> {
        let Self { graph, waiting, partners, searches, appetite } = self;
        let most =
            if *appetite > LANES { (work.width() * LANES).min(*appetite) } else { *appetite };
        *appetite = (most / LANES + 1) * LANES;
        let is_due = |&other: &u32| other != start && ends[other as usize].searched.is_none();
        let others = std::iter::from_fn(|| waiting.pop()).filter(is_due);
        let starts: Vec<u32> = [start].into_iter().chain(others).take(most).collect();
        let jobs: Vec<&[u32]> = starts.chunks(LANES).collect();
        while searches.len() < jobs.len() {
            let twin = searches[0].get_mut().expect("no thread panics").twin();
            searches.push(twin.into());
        }
        let search = |_: &mut (), job: usize| {
            let mut found = Findings { starts: jobs[job].into(), ..Findings::default() };
            let node = |&start: &u32| graph.node(ends[start as usize].id);
            let nodes: Vec<Node> = found.starts.iter().map(node).collect();
            let mut survey = keeps_distances.then(|| Survey::new(graph));
            let mut search = searches[job].lock().expect("no thread panics");
            found.links_followed =
                search.run(&nodes, survey.as_mut(), |node, steps, lanes, counts| {
                    if partners[node as usize] != NO_END && wanted.steps.contains(&steps) {
                        found.reached.push([partners[node as usize], steps as u32]);
                        found.lanes.push(lanes);
                        found.counts.extend(wanted.grade.map(|_| counts));
                    }
                });
            found.distances.extend(survey.into_iter().flat_map(Survey::by_start));
            Ok(found)
        };
        work.unwatched().map(jobs.len(), || (), search).expect("nothing cancels it")
    }
}
