//! A row as an automaton that reads a ladder word by word, and knows when it cannot be finished.

use super::{
    Budget, Rung,
    words::{Number, Rungs, Words},
};
use crate::{Error, bits::set_bits};

/// How much of the row is filled: the index of the next rung, or in any order, a bit for each.
pub(super) type Filled = u64;

/// The words near those that can fill one rung. It is the search from the other side.
#[derive(Clone, Default)]
struct Ball {
    /// By number: one more than the steps, and 0 beyond the radius.
    steps: Vec<u32>,
    words: Vec<Number>,
    /// Where the outermost words start.
    rim: usize,
    radius: usize,
}

impl Ball {
    fn add(&mut self, word: Number) {
        if self.steps.len() <= word as usize {
            self.steps.resize(2 * word as usize + 1, 0);
        }
        if self.steps[word as usize] == 0 {
            self.steps[word as usize] = self.radius as u32 + 1;
            self.words.push(word);
        }
    }

    fn grow(&mut self, radius: usize, words: &mut Words, budget: &mut Budget) -> Result<(), Error> {
        while self.radius < radius && self.rim < self.words.len() {
            let rim = self.rim..self.words.len();
            (self.rim, self.radius) = (rim.end, self.radius + 1);
            for at in rim {
                words.links(self.words[at], budget)?.for_each(|link| self.add(words.link(link)));
            }
        }
        Ok(())
    }

    /// Whether the word may be within so many steps.
    #[inline]
    fn may_reach(&self, word: Number, steps: usize) -> bool {
        match self.steps.get(word as usize) {
            Some(&own) if own > 0 => own as usize <= steps + 1,
            _ => self.radius < steps && self.rim < self.words.len(),
        }
    }
}

pub(super) struct Shape<'a> {
    row: &'a [Rung],
    any_order: bool,
    named: Rungs,
    patterns: Rungs,
    gaps: Rungs,
    /// By rung.
    balls: Vec<Option<Ball>>,
    /// The rungs that have a ball.
    watched: Rungs,
}

/// The rungs from `start` on.
fn onwards(start: usize) -> Rungs {
    Rungs::MAX.checked_shl(start as u32).unwrap_or(0)
}

impl<'a> Shape<'a> {
    pub fn new(row: &'a [Rung], any_order: bool) -> Self {
        let rungs = |is_meant: fn(&Rung) -> bool| {
            (0..row.len()).filter(|&at| is_meant(&row[at])).fold(0, |rungs, at| rungs | 1 << at)
        };
        Self {
            row,
            any_order,
            named: rungs(|rung| matches!(rung, Rung::Word(_))),
            patterns: rungs(|rung| matches!(rung, Rung::Pattern(_))),
            gaps: rungs(|rung| matches!(rung, Rung::Gap)),
            balls: vec![None; row.len()],
            watched: 0,
        }
    }

    /// The fewest words that fill the rungs `start..end`, and whether they can take more.
    #[inline]
    pub fn room(&self, start: usize, end: usize) -> (usize, bool) {
        let gaps = (self.gaps & onwards(start) & !onwards(end)).count_ones() as usize;
        (end - start - gaps, gaps > 0)
    }

    /// Searches out from each known rung, half way to the one before it, for a ladder of so many
    /// `steps`. Returns the words that such a ladder can start with.
    pub fn narrow(
        &mut self,
        steps: usize,
        words: &mut Words,
        budget: &mut Budget,
    ) -> Result<Vec<Number>, Error> {
        let known = self.named | self.patterns;
        let spare = (steps + 1).saturating_sub(self.room(0, self.row.len()).0);
        let first = 1 << known.trailing_zeros();
        let seeds = if self.any_order && self.named != 0 { self.named } else { first };
        for at in set_bits(if self.any_order { seeds } else { known }) {
            // A pattern may fit so many words that it narrows nothing.
            let sides = if self.named >> at & 1 == 1 { self.named | first } else { known };
            let before = (sides & !onwards(at)).checked_ilog2().map(|before| before as usize);
            let (between, stretches) = self.room(before.unwrap_or(0), at);
            let span = between + if stretches { spare } else { 0 };
            let radius = match before {
                _ if self.any_order => self.row.len() - seeds.count_ones() as usize,
                Some(_) if span < 2 => continue,
                Some(_) => span / 2,
                None => span,
            };
            let ball = self.balls[at].get_or_insert_with(|| {
                let mut ball = Ball::default();
                words.filling(at).into_iter().for_each(|word| ball.add(word));
                ball
            });
            ball.grow(radius, words, budget)?;
            self.watched |= 1 << at;
        }
        let mut starts: Vec<Number> = match words.outsider() {
            Some(outsider) => vec![outsider],
            None => set_bits(seeds).flat_map(|at| &self.ball(at).words).copied().collect(),
        };
        starts.sort_unstable();
        starts.dedup();
        Ok(starts)
    }

    #[inline]
    fn ball(&self, at: usize) -> &Ball {
        self.balls[at].as_ref().expect("the rung is watched")
    }

    /// Each way in which a word that `fits` these rungs can come next.
    #[inline]
    pub fn read(&self, filled: Filled, fits: Rungs, mut visit: impl FnMut(Filled)) {
        if self.any_order {
            let free = fits & !filled;
            // A blank takes whatever a pattern would, so it is kept for later. Of rungs that are
            // alike, the first will do.
            let known = free & (self.named | self.patterns);
            let choices = if known == 0 { free & free.wrapping_neg() } else { known };
            let twins = |at| set_bits(choices & !onwards(at));
            let is_first = |&at: &usize| twins(at).all(|twin| self.row[twin] != self.row[at]);
            return set_bits(choices).filter(is_first).for_each(|at| visit(filled | 1 << at));
        }
        for at in filled as usize..self.row.len() {
            let is_gap = self.gaps >> at & 1 == 1;
            if fits >> at & 1 == 1 {
                visit(at as Filled + Filled::from(!is_gap));
            }
            if !is_gap {
                return;
            }
        }
    }

    /// Whether exactly `left` more words could fill the rest of the row.
    #[inline]
    pub fn has_room(&self, filled: Filled, left: usize) -> bool {
        self.any_order || {
            let (needed, stretches) = self.room(filled as usize, self.row.len());
            left == needed || (stretches && left > needed)
        }
    }

    /// Whether the known rungs that are still to come may be near enough to `word`.
    #[inline]
    pub fn is_near(&self, filled: Filled, word: Number, left: usize) -> bool {
        if self.any_order {
            let (to_come, named) = (self.watched & !filled, self.named & !filled);
            let detour = left - named.count_ones() as usize;
            let is_next = |at| self.ball(at).may_reach(word, detour + 1);
            return set_bits(to_come).all(|at| self.ball(at).may_reach(word, left))
                && (named == 0 || set_bits(named).any(is_next));
        }
        let next = filled as usize;
        let spare = left - self.room(next, self.row.len()).0;
        set_bits(self.watched & onwards(next)).all(|at| {
            let (between, stretches) = self.room(next, at);
            self.ball(at).may_reach(word, 1 + between + if stretches { spare } else { 0 })
        })
    }
}
