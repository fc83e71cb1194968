//! How hard a puzzle is likely to be for a person. It is a rule of thumb, not fitted to players.

use std::{ops::RangeInclusive, str::FromStr};

use crate::{
    Error, Move, Moves, Solver,
    graph::{Graph, Links},
    list::WordId,
    search::Layers,
    word::edit_distance,
    wording::quote,
};

/// A grade of puzzle, by the formula in `docs/puzzles.md`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Up to 7 points.
    #[default]
    Easy,
    /// 8 to 12 points.
    Medium,
    /// 13 points or more.
    Hard,
}

const MAX_SCARCITY: usize = 2;
const MAX_TRAPS: usize = 2;

impl Difficulty {
    /// The grade's name in arguments and output.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    fn of_points(points: usize) -> Self {
        match points {
            0..=7 => Self::Easy,
            8..=12 => Self::Medium,
            _ => Self::Hard,
        }
    }

    /// The lowest and highest grade that a pair can have, from what needs no search.
    pub(super) fn bounds(steps: usize, apart: usize, solutions: u64) -> [Self; 2] {
        let points = base_points(steps, apart, solutions);
        [points, points + MAX_TRAPS].map(Self::of_points)
    }

    /// How many traps a pair needs to be of this grade at least.
    pub(super) fn traps_needed(self, steps: usize, apart: usize, solutions: u64) -> usize {
        let points = base_points(steps, apart, solutions);
        (0..MAX_TRAPS).take_while(|traps| Self::of_points(points + traps) < self).count()
    }

    /// The highest grade that a pair can have, however its ends are spelt. Ends that are only one
    /// step apart in spelling have a par of one.
    pub(super) fn highest(steps: usize, solutions: u64) -> Self {
        Self::bounds(steps, steps.min(2), solutions)[1]
    }

    /// The steps that a puzzle of this grade can have, where its ends are `apart` at most.
    pub(super) fn possible_steps(self, apart: usize) -> RangeInclusive<usize> {
        let can_reach = |&steps: &usize| Self::highest(steps, 1) >= self;
        let is_beyond = |&steps: &usize| Self::bounds(steps, apart, u64::MAX)[0] > self;
        let most = (self != Self::Hard).then(|| (1..usize::MAX).find(is_beyond)).flatten();
        (1..usize::MAX).find(can_reach).unwrap_or(1)..=most.map_or(usize::MAX, |beyond| beyond - 1)
    }

    /// The same in both directions, and whatever words are avoided.
    pub(super) fn grade(
        solver: &Solver,
        graph: &Graph,
        ends: [WordId; 2],
        layers: &Layers,
    ) -> Self {
        let (points, traps) = Self::points(solver, graph, ends, layers);
        // Traps take the longest to find, and often cannot change the grade.
        let is_settled = Self::of_points(points) == Self::of_points(points + MAX_TRAPS);
        Self::of_points(points + if is_settled { 0 } else { traps.count() })
    }

    /// The points without the traps, and the traps that count.
    pub(super) fn points(
        solver: &Solver,
        graph: &Graph,
        ends: [WordId; 2],
        layers: &Layers,
    ) -> (usize, impl Iterator<Item = WordId>) {
        let list = solver.list;
        let is_common = |id| list.familiarity(id).is_everyday();
        let apart = steps_apart(solver, ends);
        let points = base_points(layers.steps(), apart, layers.count_through(is_common));
        // A trap looks like progress from one end, and lies on no shortest ladder.
        let traps = tempting_words(solver, graph, ends).filter(|id| !layers.ids().contains(id));
        (points, traps.take(MAX_TRAPS))
    }
}

/// The everyday neighbours of each end that are spelt more like the other end.
pub(super) fn tempting_words(
    solver: &Solver,
    graph: &Graph,
    ends: [WordId; 2],
) -> impl Iterator<Item = WordId> {
    let apart = steps_apart(solver, ends);
    [ends, [ends[1], ends[0]]].into_iter().flat_map(move |[end, other]| {
        let around = graph.adjacency.neighbours(graph.node(end));
        let common = around.filter(|&word| graph.familiarity(word).is_everyday());
        let common = common.map(|word| graph.id(word));
        common.filter(move |&id| id != other && steps_apart(solver, [id, other]) < apart)
    })
}

fn base_points(steps: usize, apart: usize, solutions: u64) -> usize {
    let detours = steps.saturating_sub(apart);
    let scarcity = match solutions {
        0 | 1 => MAX_SCARCITY,
        2 | 3 => 1,
        _ => 0,
    };
    steps + 2 * detours + scarcity
}

/// The steps between two words if every string were a word. For the classic move, that is the
/// number of positions at which they differ.
pub(super) fn steps_apart(solver: &Solver, [a, b]: [WordId; 2]) -> usize {
    let letters = |id| solver.list.letters(id);
    if solver.moves == Moves::CHANGE {
        return letters(a).zip(letters(b)).filter(|(a, b)| a != b).count();
    }
    let by_sound = solver.moves.allows(Move::Sound).then(|| {
        let lexicon = solver.list.lexicon().cloned().unwrap_or_default();
        let [a, b] = [a, b].map(|id| lexicon.sounds(&solver.list.word(id)));
        Some(edit_distance(&a?.sounds, &b?.sounds, 1).max(1))
    });
    let by_sound = by_sound.flatten();
    let both: Vec<_> = letters(a).chain(letters(b)).collect();
    let (a, b) = both.split_at(a.length());
    solver.moves.distance(a, b).min(by_sound.unwrap_or(usize::MAX))
}

impl FromStr for Difficulty {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let grade = [Self::Easy, Self::Medium, Self::Hard]
            .into_iter()
            .find(|grade| grade.name().eq_ignore_ascii_case(name.trim()));
        grade.ok_or_else(|| {
            Error::refused(format!("{} is not a difficulty: use easy, medium or hard", quote(name)))
        })
    }
}
