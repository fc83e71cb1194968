//! Turns a request into a run of puzzles.

use hashbrown::HashSet;

use super::{Puzzle, PuzzleRequest, draw::Sampler, plan::Plan, pool::Pool, random::mix};
use crate::{Error, Solver, Word, Work, wording::grouped};

/// A run of puzzles that are known to exist, drawn as they are taken.
pub struct Generator<'a> {
    sampler: Sampler<'a>,
    /// Only where words are avoided.
    plan: Option<Plan<'a>>,
    drawn: usize,
    number: usize,
    dates: Box<dyn Iterator<Item = Option<String>> + Send>,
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
        let named = starts.as_ref().map(|_| &starts_left[..]);
        // Several named ends must take turns, which a plan with gaps would upset.
        let plan = (!self.avoided.is_empty() && request.ends.is_none()).then(|| {
            let pool = Pool::new(&self.for_par(), request, key, starts.as_ref(), partner);
            Plan::new(Sampler::new(pool, key, named))
        });
        let (sampler, dates) = (Sampler::new(pool, key, named), Box::new(request.dates(exist)?));
        Ok(Generator { sampler, plan, drawn: 0, number: exist, dates, is_reversed, notes })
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
                match self.list.has_top() {
                    true => "try a larger --top, other --steps, or --common",
                    false => "try other --steps, --common, or --moves change,resize",
                },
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
}

impl Iterator for Generator<'_> {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        let date = self.dates.next()?;
        let pair = match &mut self.plan {
            Some(plan) => plan.next(self.drawn, &mut self.sampler),
            None => self.sampler.draw(self.drawn),
        };
        let [start, partner] = pair.expect("the puzzles were counted first");
        let ends = if self.is_reversed { [partner, start] } else { [start, partner] };
        self.drawn += 1;
        Some(Puzzle { date, ..self.sampler.pool.puzzle(ends) })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.number - self.drawn, Some(self.number - self.drawn))
    }
}

impl ExactSizeIterator for Generator<'_> {}
