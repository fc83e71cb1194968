//! Draws a run of puzzles.
//!
//! Each puzzle has a key of its own, from the seed and its index. The key picks a start, and ranks
//! that start's partners; a pair that fails is rejected after it is drawn. So a longer run only
//! adds to the end, and losing one pair changes one puzzle.

use std::{cmp::Reverse, collections::BinaryHeap};

use hashbrown::HashSet;

use super::{
    Puzzle, PuzzleRequest,
    pool::{Partner, Pool},
    random::{mix, pick},
};
use crate::{Error, Solver, Word, Work, wording::grouped};

/// Random starts to try before going through them all.
const ATTEMPTS: u64 = 32;

const FEW_PARTNERS: u64 = 48;

/// A run of puzzles that are known to exist, drawn as they are taken.
pub struct Generator<'a> {
    pool: Pool<'a>,
    key: u64,
    drawn: usize,
    number: usize,
    dates: Box<dyn Iterator<Item = Option<String>> + Send>,
    /// How often each word has been an end.
    uses: Vec<u32>,
    /// The least cap on uses that has left something to draw.
    needed_cap: u32,
    /// Where the user names starts: those that are left, by their uses and then at random.
    named: Option<BinaryHeap<Reverse<(u32, u64, u32)>>>,
    is_reversed: bool,
    notes: Vec<String>,
}

impl<'a> Solver<'a> {
    /// Puzzles whose `steps` is par over the whole list, and whose answer has only common words.
    /// No two have the same ends. Where fewer exist than are wanted, it fails with
    /// [`Error::TooFewPuzzles`].
    ///
    /// Words to avoid are kept out of puzzles and answers, but par counts them. Under
    /// [`crate::Rules::common`], par is over common words only.
    ///
    /// ```
    /// # use wordladder_core::{PuzzleRequest, Rules, Solver, WordList, Work};
    /// let list = WordList::english(4..=4);
    /// let solver = Solver::new(&list, &Rules::default());
    /// let puzzle = solver.generate(&PuzzleRequest::default(), Work::default())?.next().unwrap();
    /// assert_eq!(solver.par(puzzle.from(), puzzle.to()), Some(puzzle.steps()));
    /// # Ok::<(), wordladder_core::Error>(())
    /// ```
    pub fn generate(&self, request: &PuzzleRequest, work: Work) -> Result<Generator<'a>, Error> {
        let lengths = request.end_lengths(self);
        let listed = |word: &Word| match self.list.find(word) {
            None => Err(format!("“{word}” is not in the word list: put it in with --add")),
            Some(id) if self.avoided.contains(&id) => {
                Err(format!("“{word}” is both an end and a word to avoid"))
            }
            Some(id) if !lengths.contains(&id.length()) => {
                Err(format!("“{word}” does not fit --length"))
            }
            Some(id) => Ok(id),
        };
        let [from, to] = [&request.from, &request.to]
            .map(|end| end.as_ref().map(listed).transpose().map_err(Error::Request));
        let (starts, partner, is_reversed): (Option<HashSet<_>>, _, _) =
            match (&request.ends, from?, to?) {
                (Some(_), Some(_), Some(_)) => {
                    return Err(Error::Request(
                        "--ends has no end left to give beside both --from and --to".into(),
                    ));
                }
                (Some(ends), from, to) => {
                    (Some(ends.iter().flat_map(listed).collect()), from.or(to), from.is_some())
                }
                (None, Some(from), to) => (Some([from].into()), to, false),
                (None, None, to) => (to.map(|to| [to].into()), None, to.is_some()),
            };
        let key = mix(0, request.seed);
        let mut pool = Pool::new(self, request, key, starts.as_ref(), partner);
        let mut starts_left: Vec<u32> =
            (0..).zip(&pool.ends).filter(|(_, end)| end.is_start).map(|(i, _)| i).collect();

        let mut notes = self.familiarity_note();
        if let Some(ends) = &request.ends {
            for start in std::mem::take(&mut starts_left) {
                work.report(0, 0)?;
                starts_left.extend((pool.count(start, false, 1) > 0).then_some(start));
            }
            let usable: HashSet<&Word> =
                starts_left.iter().map(|&start| &pool.ends[start as usize].word).collect();
            notes.extend(self.unusable_notes(ends.iter().filter(|word| !usable.contains(word))));
        }
        let default_number = if request.ends.is_some() { starts_left.len().max(1) } else { 1 };
        let (wanted, mut exist) = (request.number.unwrap_or(default_number), 0);
        for (done, &start) in starts_left.iter().enumerate() {
            if exist == wanted {
                break;
            }
            work.report(done, starts_left.len())?;
            exist += pool.count(start, true, wanted - exist);
        }
        if exist < wanted && (exist == 0 || request.number.is_some()) {
            notes.insert(0, request.too_few(self, exist, wanted));
            return Err(Error::TooFewPuzzles { exist, message: notes.join("\n") });
        }
        let turn = |start: u32| Reverse((0, pool.points[start as usize], start));
        let named = starts.map(|_| starts_left.into_iter().map(turn).collect());
        let (dates, uses) = (Box::new(request.dates(exist)?), vec![0; pool.ends.len()]);
        Ok(Generator {
            pool,
            key,
            drawn: 0,
            number: exist,
            dates,
            uses,
            needed_cap: 1,
            named,
            is_reversed,
            notes,
        })
    }

    pub(super) fn familiarity_note(&self) -> Vec<String> {
        let note = "this list does not say which words are familiar, so answers may use any of them: \
                    add --common-words builtin for everyday English, or --common-words FILE";
        (!self.list.has_familiarity()).then(|| note.into()).into_iter().collect()
    }

    fn unusable_notes<'w>(&self, words: impl Iterator<Item = &'w Word>) -> Vec<String> {
        const SHOWN: usize = 20;
        let (listed, unlisted): (Vec<&Word>, Vec<&Word>) =
            words.partition(|word| self.list.contains(word));
        let kinds = [
            (unlisted, "not in the word list", "put them in with --add"),
            (
                listed,
                "no puzzle under these conditions",
                "try other --steps, --common, or --moves change,resize",
            ),
        ];
        let note = |(words, cause, remedy): (Vec<&Word>, &str, &str)| {
            let mut names =
                words.iter().take(SHOWN).map(|word| word.as_str()).collect::<Vec<_>>().join(", ");
            if words.len() > SHOWN {
                names += &format!(" and {} more", grouped(words.len() - SHOWN));
            }
            (!words.is_empty()).then(|| format!("{cause}, so left out: {names}; {remedy}"))
        };
        kinds.into_iter().filter_map(note).collect()
    }
}

impl Generator<'_> {
    /// What the user should hear: that the list has no familiarity, or that some ends are unusable.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// How often a word may be an end: once in the first month, and three times in a year. After
    /// that the cap stays well above the mean, since draws that often meet it depend on each other.
    fn cap(&self) -> u32 {
        let planned = match self.drawn {
            0..31 => 1,
            31..122 => 2,
            122..366 => 3,
            _ => 3.max(2 + 3 * self.drawn as u64 / self.uses.len() as u64) as u32,
        };
        planned.max(self.needed_cap)
    }

    /// Takes out of the pool the sound pair of `start` that has the least `penalty`, and of those
    /// the one that `key` ranks first. A penalty of `None` rules a partner out.
    fn take_partner(
        &mut self,
        start: u32,
        key: u64,
        penalty: impl Fn(&Self, u32) -> Option<u32>,
    ) -> Option<u32> {
        loop {
            self.pool.partners(start);
            let rank = |partner: Partner| {
                let lot = mix(key, self.pool.points[partner.end as usize]);
                Some(((penalty(self, partner.end)?, lot), partner))
            };
            let ranked = self.pool.known_partners(start).iter().copied().filter_map(rank);
            let (_, partner) = ranked.min_by_key(|&(rank, _)| rank)?;
            let is_sound = self.pool.is_sound(start, partner);
            self.pool.remove(start, partner.end);
            if is_sound {
                return Some(partner.end);
            }
        }
    }

    fn draw_freely(&mut self, key: u64) -> Option<[u32; 2]> {
        let count = self.uses.len();
        loop {
            let cap = self.cap();
            let has_room = |run: &Self, end: u32| (run.uses[end as usize] < cap).then_some(0);
            let mut start = 0;
            for attempt in 0..ATTEMPTS + count as u64 {
                start = if attempt < ATTEMPTS {
                    pick(&self.pool.points, mix(key, attempt))
                } else {
                    (start + 1) % count
                };
                // A start with few partners is tried less often, or every seed would have its pairs.
                let least = if attempt < ATTEMPTS { mix(!key, attempt) % FEW_PARTNERS } else { 0 };
                if has_room(self, start as u32).is_some()
                    && self.pool.partners(start as u32).len() as u64 > least
                    && let Some(partner) = self.take_partner(start as u32, key, has_room)
                {
                    return Some([start as u32, partner]);
                }
            }
            if self.uses.iter().all(|&uses| uses < cap) {
                return None;
            }
            self.needed_cap = cap + 1 + cap / 8;
        }
    }

    fn draw_named(&mut self, key: u64) -> Option<[u32; 2]> {
        loop {
            let Reverse((queued_uses, lot, start)) = self.named.as_mut()?.pop()?;
            let (uses, cap) = (self.uses[start as usize], self.cap());
            // A named word is a partner only where no other will do, or it would jump the queue.
            let penalty = |run: &Self, end: u32| {
                let its_uses = run.uses[end as usize];
                let is_named = run.pool.ends[end as usize].is_start;
                Some(if is_named {
                    u32::MAX / 2 + its_uses
                } else {
                    (its_uses + 1).saturating_sub(cap)
                })
            };
            // Its place in the queue is stale if it has been a partner since.
            let partner = match queued_uses == uses {
                true => match self.take_partner(start, key, penalty) {
                    None => continue,
                    found => found,
                },
                false => None,
            };
            self.named.as_mut()?.push(Reverse((
                uses + u32::from(partner.is_some()),
                mix(lot, 1),
                start,
            )));
            if let Some(partner) = partner {
                return Some(if self.is_reversed { [partner, start] } else { [start, partner] });
            }
        }
    }
}

impl Iterator for Generator<'_> {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        let date = self.dates.next()?;
        let key = mix(self.key, self.drawn as u64);
        let ends = if self.named.is_some() { self.draw_named(key) } else { self.draw_freely(key) };
        let ends = ends.expect("the puzzles were counted first");
        ends.iter().for_each(|&end| self.uses[end as usize] += 1);
        self.drawn += 1;
        Some(Puzzle { date, ..self.pool.puzzle(ends) })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.number - self.drawn, Some(self.number - self.drawn))
    }
}

impl ExactSizeIterator for Generator<'_> {}
