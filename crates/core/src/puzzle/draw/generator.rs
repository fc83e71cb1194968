//! Gives out the puzzles of a run, a day at a time.

use super::{calendar::Pinned, conditions::Order, plan::Plan, sampler::Sampler, turns::Turns};
use crate::{Puzzle, puzzle::clues::ClueBook};

pub(super) struct Generator<'a> {
    /// One for each grade that is wanted, or just one.
    pub samplers: Vec<Sampler<'a>>,
    pub turns: Turns,
    /// Only where words are avoided.
    pub plan: Option<Plan<'a>>,
    pub pinned: Pinned,
    pub clues: Option<ClueBook<'a>>,
    pub order: Order,
}

impl Generator<'_> {
    /// Days must come in order, and have been counted.
    pub fn puzzle(&mut self, day: usize, date: Option<String>) -> Puzzle {
        let mut puzzle = self.pinned.remove(&day).unwrap_or_else(|| self.draw(day));
        if let Some(book) = &self.clues {
            let mut written = std::mem::take(&mut puzzle.clues).into_iter();
            let clues = book.for_ladder(&puzzle.ladder).into_iter();
            puzzle.clues = clues.map(|clue| written.next().flatten().or(clue)).collect();
        }
        puzzle.date = date;
        puzzle
    }

    fn draw(&mut self, day: usize) -> Puzzle {
        let turn = self.turns.pool(day);
        let pair = match &mut self.plan {
            Some(plan) => plan.next(day, &mut self.samplers[turn]),
            None => self.samplers[turn].draw(day, |_| true),
        };
        let pair @ [start, partner] = pair.expect("the puzzles were counted first");
        let others = self.samplers.iter_mut().enumerate().filter(|&(other, _)| other != turn);
        others.for_each(|(_, sampler)| sampler.count_uses(day, pair));

        let pool = &self.samplers[turn].pool;
        let mut puzzle = pool.puzzle(match self.order {
            Order::Any => pool.in_link_order(pair),
            Order::StartFirst => pair,
            Order::PartnerFirst => [partner, start],
        });
        puzzle.caption = pool.link(pair).map(|link| link.caption.into());
        puzzle
    }
}
