//! Gives out the puzzles of a run, a day at a time.

use std::collections::VecDeque;

use super::{
    calendar::Pinned,
    conditions::Order,
    plan::Plan,
    pool::Pool,
    sampler::{Pair, Sampler},
    turns::Turns,
};
use crate::{Puzzle, puzzle::clues::ClueBook};

/// The most puzzles that are made before they are taken, and how many a thread makes at a time.
const MOST_AHEAD: usize = 4096;
const JOB: usize = 128;

pub(super) struct Generator<'a> {
    /// One for each grade that is wanted, or just one.
    pub samplers: Vec<Sampler<'a>>,
    pub turns: Turns,
    /// Only where words are avoided.
    pub plan: Option<Plan<'a>>,
    pub pinned: Pinned,
    pub clues: Option<ClueBook<'a>>,
    pub order: Order,
    /// How many days the run has.
    pub days: usize,
    /// The next days' puzzles. Pairs are drawn in order, and then answered on every core.
    pub ready: VecDeque<Puzzle>,
}

impl Generator<'_> {
    /// Days must come in order, and have been counted.
    pub fn puzzle(&mut self, day: usize, date: Option<String>) -> Puzzle {
        let mut puzzle = self.pinned.remove(&day).unwrap_or_else(|| self.drawn(day));
        if let Some(book) = &self.clues {
            let mut written = std::mem::take(&mut puzzle.clues).into_iter();
            let clues = book.for_ladder(&puzzle.ladder).into_iter();
            puzzle.clues = clues.map(|clue| written.next().flatten().or(clue)).collect();
        }
        puzzle.date = date;
        puzzle
    }

    fn drawn(&mut self, day: usize) -> Puzzle {
        if self.ready.is_empty() {
            // A caller who stops early has paid for few puzzles that were never taken.
            let end = self.days.min(day + (day / 8).clamp(1, MOST_AHEAD));
            let days: Vec<usize> =
                (day..end).filter(|day| !self.pinned.contains_key(day)).collect();
            let pairs: Vec<(usize, Pair)> = days.into_iter().map(|day| self.draw(day)).collect();
            let pools: Vec<&Pool> = self.samplers.iter().map(|sampler| &sampler.pool).collect();
            let (jobs, order): (Vec<_>, _) = (pairs.chunks(JOB).collect(), self.order);
            let answer = |&(turn, pair): &(usize, Pair)| puzzle_of(pools[turn], pair, order);
            let job = |(): &mut (), job: usize| Ok(Vec::from_iter(jobs[job].iter().map(answer)));
            let done = pools[0].work.map(jobs.len(), || (), job).expect("nothing cancels it");
            self.ready.extend(done.into_iter().flatten());
        }
        self.ready.pop_front().expect("the day itself is not pinned")
    }

    /// The pool whose turn it is, and a pair from it.
    fn draw(&mut self, day: usize) -> (usize, Pair) {
        let turn = self.turns.pool(day);
        let pair = match &mut self.plan {
            Some(plan) => plan.next(day, &mut self.samplers[turn]),
            None => self.samplers[turn].draw(day, |_| true),
        };
        let pair = pair.expect("the puzzles were counted first");
        let others = self.samplers.iter_mut().enumerate().filter(|&(other, _)| other != turn);
        others.for_each(|(_, sampler)| sampler.count_uses(day, pair));
        (turn, pair)
    }
}

fn puzzle_of(pool: &Pool, pair @ [start, partner]: Pair, order: Order) -> Puzzle {
    let mut puzzle = pool.puzzle(match order {
        Order::Any => pool.in_link_order(pair),
        Order::StartFirst => pair,
        Order::PartnerFirst => [partner, start],
    });
    puzzle.caption = pool.link(pair).map(|link| link.caption.into());
    puzzle
}
