//! The words that can end a puzzle, and the pairs of them that are still to be had.

use std::{ops::RangeInclusive, sync::Arc};

use hashbrown::{HashMap, HashSet};

use super::{
    Difficulty, Puzzle, PuzzleMaker, PuzzleRequest, Split,
    difficulty::steps_apart,
    ends::{EndRules, Link},
    partners::{Access, PartnerSearch},
    random::mix_text,
};
use crate::{
    Action, Error, Lengths, Move, Note, Remedy, Setting, Solver, Word,
    adjacency::Node,
    graph::{Graph, Links},
    list::WordId,
    wording::grouped,
};

/// Counting stops after the searches have followed this many links, which takes several seconds.
const MAX_LINKS_FOLLOWED: u64 = 2_000_000_000;

/// Lists of partners are forgotten, to be found again, once they have this many entries in all.
const MAX_REMEMBERED: usize = 16 << 20;

const NO_END: u32 = u32::MAX;

/// A request in terms of one list's words.
pub(super) struct Conditions<'r> {
    pub request: &'r PuzzleRequest,
    pub key: u64,
    pub lengths: Lengths,
    /// Puzzles run between one of `starts` and `partner`. Where either is `None`, any common word
    /// of the right length will do.
    pub starts: Option<HashSet<WordId>>,
    pub partner: Option<WordId>,
    pub ends: Arc<EndRules>,
    /// Everyday words that are kept out as avoided ones are, unless they are named as ends.
    pub barred: HashSet<WordId>,
    /// No two ends are more steps apart than this, if every string were a word.
    pub longest_apart: usize,
}

impl Conditions<'_> {
    /// The steps that a puzzle of this grade can have.
    fn steps(&self, grade: Option<Difficulty>) -> RangeInclusive<usize> {
        let par = self.request.par();
        let Some(grade) = grade else { return par };
        let possible = grade.possible_steps(self.longest_apart);
        *par.start().max(possible.start())..=*par.end().min(possible.end())
    }

    /// Why no puzzle can have this grade, where that is plain without a search.
    pub fn rules_out(&self, grade: Difficulty) -> Option<String> {
        let (possible, name) = (grade.possible_steps(self.longest_apart), grade.name());
        self.steps(Some(grade)).is_empty().then(|| {
            match self.request.par().start() > possible.end() {
                true => {
                    format!("0 puzzles exist: none of more than {} steps is {name}", possible.end())
                }
                false => format!(
                    "0 puzzles exist: none of fewer than {} steps is {name}",
                    possible.start()
                ),
            }
        })
    }
}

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
    maker: PuzzleMaker<'a>,
    pub rules: Arc<EndRules>,
    /// In order of their points. Avoided words are here too, so that avoiding moves no other.
    pub ends: Vec<End>,
    /// Each end's point on the ring.
    pub points: Vec<u64>,
    graphs: Vec<PoolGraph<'a>>,
    steps: RangeInclusive<usize>,
    unique: bool,
    /// Whether no shortest ladder may pass a coarse word, since a pupil would find it.
    is_for_children: bool,
    difficulty: Option<Difficulty>,
    /// Pairs that are excluded, used or rejected; the lesser end first.
    gone: HashSet<[u32; 2]>,
    remembered: usize,
}

impl<'a> Pool<'a> {
    pub fn new(
        maker: &PuzzleMaker<'a>,
        conditions: &Conditions,
        grade: Option<Difficulty>,
    ) -> Self {
        let Conditions { request, key, lengths, starts, partner, ends: rules, barred, .. } =
            conditions;
        let avoided = &maker.solver.avoided;
        let maker = maker.avoiding(barred.iter().copied());
        let (solver, list) = (&maker.solver, maker.solver.list);
        let spans_lengths = solver.moves.allows(Move::Resize);
        let is_needed = |length: &usize| match starts {
            Some(starts) => starts.iter().any(|id| id.length() == *length),
            None => lengths.contains(length) && rules.has_length(*length),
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
                let is_listed = starts.as_ref().is_some_and(|starts| starts.contains(&id));
                let is_named = is_listed || *partner == Some(id);
                let is_free =
                    graph.familiarity(node).is_everyday() && lengths.contains(&id.length());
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
                        },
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
        let gone = excluded(solver, &ends, &request.exclude);
        Self {
            is_for_children: list.traits.age.is_some(),
            maker,
            rules: rules.clone(),
            ends,
            points,
            graphs,
            steps: conditions.steps(grade),
            unique: request.unique,
            difficulty: grade,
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
        let End { id, pool_graph, is_avoided, ref word, .. } = self.ends[start as usize];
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
                if (self.unique && ways.all != 1)
                    || (self.is_for_children && ways.has_coarse)
                    || !self.rules.admits_pair([id, other.id], [word, &other.word])
                    || self.gone.contains(&pair(start, end))
                {
                    return None;
                }
                let Some(wanted) = self.difficulty else {
                    return Some(Partner { end, is_graded: true });
                };
                let apart = steps_apart(&self.maker.solver, [id, other.id]);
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
        let [a, b] = [a, b].map(|end| self.maker.solver.list.headword(&end.word));
        !self.rules.forms.of_one_word(a, b)
            && (partner.is_graded
                || Some(self.puzzle([start, partner.end]).difficulty) == self.difficulty)
    }

    pub fn ids(&self, ends: [u32; 2]) -> [WordId; 2] {
        ends.map(|end| self.ends[end as usize].id)
    }

    pub fn link(&self, ends: [u32; 2]) -> Option<Link> {
        self.rules.link(self.ids(ends))
    }

    pub fn puzzle(&self, ends: [u32; 2]) -> Puzzle {
        self.maker.puzzle(self.ids(ends)).expect("partners are connected")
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
    pub fn count(&mut self, start: u32, once: bool, enough: usize) -> Result<usize, Error> {
        if self.graphs.iter().map(|graph| graph.search.links_followed).sum::<u64>()
            > MAX_LINKS_FOLLOWED
        {
            return Err(too_long());
        }
        self.partners(start);
        let is_mutual = self.ends[start as usize].is_partner;
        let counts_here = |p: &&Partner| {
            !(once && is_mutual && self.ends[p.end as usize].is_start && p.end < start)
        };
        let partners = self.known_partners(start).iter().filter(counts_here);
        Ok(partners.filter(|&&partner| self.is_sound(start, partner)).take(enough).count())
    }
}

impl<'a> PoolGraph<'a> {
    fn new(solver: &Solver<'a>, length: usize) -> Self {
        let graph = solver.list.graph(length, solver.moves);
        let access = |node| match graph.familiarity(node) {
            familiarity if solver.common && !familiarity.is_common() => Access::Absent,
            familiarity if familiarity.is_coarse() => Access::Coarse,
            familiarity if !familiarity.is_common() => Access::Uncommon,
            _ if solver.avoided.contains(&graph.id(node)) => Access::Avoided,
            _ => Access::Everyday,
        };
        let access = (0..graph.words() as Node).map(access).collect();
        Self { graph, access, ends: vec![NO_END; graph.words()], search: PartnerSearch::default() }
    }
}

fn too_long() -> Error {
    let limit = grouped(MAX_LINKS_FOLLOWED);
    Note::new(format!("the search reached its limit of {limit} links before it had enough puzzles"))
        .remedy(Remedy::using(Setting::Number).detail("with fewer"))
        .remedy(Remedy::new(Action::Widen, Setting::Steps))
        .remedy(Remedy::using(Setting::CommonWords).detail("to draw from fewer ends"))
        .into()
}

fn pair(a: u32, b: u32) -> [u32; 2] {
    [a.min(b), a.max(b)]
}

fn excluded(solver: &Solver, ends: &[End], pairs: &[[Word; 2]]) -> HashSet<[u32; 2]> {
    if pairs.is_empty() {
        return HashSet::new();
    }
    let index: HashMap<&Word, u32> = ends.iter().map(|end| &end.word).zip(0..).collect();
    let find = |word| index.get(&*solver.list.spelling(word)).copied();
    pairs.iter().filter_map(|[a, b]| Some(pair(find(a)?, find(b)?))).collect()
}
