//! Many questions at once.
//!
//! A few pairs are searched one by one, as `solve` would. Where a component has many pairs, they
//! are all answered by sweeps.

mod bulk;
mod descent;

use hashbrown::HashMap;

use super::{Layers, Reason, Solver, Start};
use crate::{Error, Word, Work, graph::UNREACHED, list::WordId};

/// Pairs for a thread to search at a time.
const SEARCH_JOB: usize = 256;

/// How many words a batch remembers, so that they stay in the processor's cache.
const MOST_KNOWN: usize = 1 << 16;

/// The steps of a pair that is still to be searched.
const PENDING: u32 = UNREACHED - 1;

#[derive(Clone, Copy, Debug)]
enum End {
    Listed(WordId),
    /// An index into the batch's unlisted words.
    Unlisted(u32),
}

/// A block of pairs to be answered together. A stream of any length goes through a block at a time.
///
/// ```
/// # use wordladder_core::{Rules, Solver, WordList, Work, front_end::Batch};
/// let list = WordList::english(4..=4);
/// let solver = Solver::new(&list, &Rules::default());
/// let mut batch = Batch::steps_only(&solver);
/// batch.push("cold", "WARM")?;
/// let answers = batch.solve(Work::default())?;
/// assert_eq!(answers.get(0).steps(), Ok(4));
/// # Ok::<(), wordladder_core::Error>(())
/// ```
pub struct Batch<'a> {
    solver: &'a Solver<'a>,
    wants_ladders: bool,
    pairs: Vec<[End; 2]>,
    unlisted: Vec<Word>,
    unlisted_bytes: usize,
    /// The listed words that have come, by their short texts. The list's own index is made to turn
    /// spellings away, and takes longer to find a word.
    known: HashMap<u64, WordId>,
    steps: Vec<u32>,
    scratch: bulk::Scratch,
}

/// The answers to a block, in the order of its pairs.
pub struct BatchAnswers<'a> {
    batch: &'a Batch<'a>,
    rungs: Rungs,
}

/// The ladders without their starts, end to end in any order.
#[derive(Default)]
struct Rungs {
    words: Vec<WordId>,
    /// Where each pair's ladder begins. It is empty for a block without ladders.
    starts: Vec<usize>,
}

impl Rungs {
    /// Takes the ladders of the pairs at `indexes`, whose `steps` are known.
    fn add(
        &mut self,
        indexes: impl Iterator<Item = usize>,
        steps: &[u32],
        words: impl IntoIterator<Item = WordId>,
    ) {
        let mut start = self.words.len();
        self.words.extend(words);
        for index in indexes.filter(|&index| steps[index] != UNREACHED) {
            self.starts[index] = start;
            start += steps[index] as usize;
        }
    }
}

/// The answer to one pair.
#[derive(Clone, Copy)]
pub struct BatchAnswer<'a> {
    answers: &'a BatchAnswers<'a>,
    index: usize,
}

/// A word of an answer, spelled out only when it is written.
#[derive(Clone, Copy)]
pub struct BatchWord<'a>(&'a Batch<'a>, End);

impl<'a> Batch<'a> {
    /// A block whose answers have the best shortest ladders.
    pub fn with_ladders(solver: &'a Solver) -> Self {
        Self { wants_ladders: true, ..Self::steps_only(solver) }
    }

    /// A block whose answers have only the steps, which is far faster for many pairs.
    pub fn steps_only(solver: &'a Solver) -> Self {
        let (pairs, unlisted, known, steps, scratch) = Default::default();
        Self {
            solver,
            wants_ladders: false,
            pairs,
            unlisted,
            unlisted_bytes: 0,
            known,
            steps,
            scratch,
        }
    }

    /// Adds a pair of words in any case, unless one of them is not a word.
    #[inline]
    pub fn push(&mut self, from: &str, to: &str) -> Result<(), Error> {
        let pair = [self.end(from)?, self.end(to)?];
        self.pairs.push(pair);
        Ok(())
    }

    #[inline]
    fn end(&mut self, text: &str) -> Result<End, Error> {
        let key = short_key(text.as_bytes());
        if let Some(&id) = key.and_then(|key| self.known.get(&key)) {
            return Ok(End::Listed(id));
        }
        let end = self.new_end(text)?;
        if let (Some(key), End::Listed(id), ..MOST_KNOWN) = (key, end, self.known.len()) {
            self.known.insert(key, id);
        }
        Ok(end)
    }

    fn new_end(&mut self, text: &str) -> Result<End, Error> {
        if let Some(id) = self.solver.list.find_short_ascii(text) {
            return Ok(End::Listed(id));
        }
        let word = self.solver.list.spelling(&text.parse()?).into_owned();
        Ok(self.solver.list.find(&word).map(End::Listed).unwrap_or_else(|| {
            self.unlisted_bytes += word.len() + 2 * size_of::<Word>();
            self.unlisted.push(word);
            End::Unlisted(self.unlisted.len() as u32 - 1)
        }))
    }

    /// How many pairs the block has.
    pub fn len(&self) -> usize {
        self.pairs.len()
    }

    /// Whether the block has no pairs.
    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty()
    }

    /// Whether the block should be answered now, to bound memory. Sweeps cost the same for any
    /// number of pairs, so blocks without ladders are large.
    #[inline]
    pub fn is_full(&self) -> bool {
        let most = if self.wants_ladders { 1 << 17 } else { 1_000_000 };
        self.pairs.len() >= most || self.unlisted_bytes >= 32 << 20
    }

    /// Empties the block for the next pairs.
    pub fn clear(&mut self) {
        self.pairs.clear();
        self.unlisted.clear();
        self.unlisted_bytes = 0;
    }

    #[inline]
    fn question(&self, index: usize) -> Result<(Start<'_>, WordId), Reason> {
        let [from, to] = self.pairs[index].map(|end| match end {
            End::Listed(id) => (Start::Listed(id), id.length(), Some(id)),
            End::Unlisted(index) => {
                let word = &self.unlisted[index as usize];
                (Start::Unlisted(word), word.length(), None)
            }
        });
        Ok((from.0, self.solver.target([from.1, to.1], to.2)?))
    }

    /// Answers every pair as [`Solver::solve`] would.
    pub fn solve(&mut self, work: Work) -> Result<BatchAnswers<'_>, Error> {
        let mut steps = std::mem::take(&mut self.steps);
        steps.clear();
        steps.resize(self.len(), PENDING);
        let mut scratch = std::mem::take(&mut self.scratch);
        let mut rungs = Rungs::default();
        rungs.starts.resize(if self.wants_ladders { self.len() } else { 0 }, 0);
        self.answer_in_bulk(&mut steps, &mut rungs, &mut scratch, work)?;
        self.scratch = scratch;

        let pending: Vec<usize> = (0..self.len()).filter(|&i| steps[i] == PENDING).collect();
        let jobs: Vec<&[usize]> = pending.chunks(SEARCH_JOB).collect();
        let searched = work.map(jobs.len(), || (), |(), job| Ok(self.search_each(jobs[job])))?;
        for (job, (found, ladders)) in jobs.into_iter().zip(searched) {
            job.iter().zip(found).for_each(|(&index, found)| steps[index] = found);
            if self.wants_ladders {
                rungs.add(job.iter().copied(), &steps, ladders);
            }
        }
        self.steps = steps;
        Ok(BatchAnswers { batch: self, rungs })
    }

    fn search_each(&self, indexes: &[usize]) -> (Vec<u32>, Vec<WordId>) {
        let mut rungs = Vec::new();
        let mut search = |index| {
            let (start, target) = self.question(index).ok()?;
            self.solver.search(start, target, |layers: &Layers| {
                if self.wants_ladders {
                    rungs.extend(layers.best());
                }
                layers.steps() as u32
            })
        };
        (indexes.iter().map(|&index| search(index).unwrap_or(UNREACHED)).collect(), rungs)
    }
}

/// A text of 4 to 7 bytes and its length, as one number.
#[inline(always)]
fn short_key(text: &[u8]) -> Option<u64> {
    let (start, end) = (text.first_chunk()?, text.last_chunk().filter(|_| text.len() < 8)?);
    let [start, end] = [start, end].map(|&bytes| u64::from(u32::from_le_bytes(bytes)));
    Some(start | end << (8 * (text.len() - 4)) | (text.len() as u64) << 56)
}

impl BatchAnswers<'_> {
    /// The answer to the pair that was pushed at `index`. Panics where there is no such pair.
    #[inline]
    pub fn get(&self, index: usize) -> BatchAnswer<'_> {
        assert!(index < self.batch.len());
        BatchAnswer { answers: self, index }
    }
}

impl<'a> BatchAnswer<'a> {
    /// The two words of the question.
    #[inline]
    pub fn ends(self) -> [BatchWord<'a>; 2] {
        self.answers.batch.pairs[self.index].map(|end| BatchWord(self.answers.batch, end))
    }

    /// The steps of a shortest ladder, or why there is none.
    #[inline]
    pub fn steps(self) -> Result<usize, Reason> {
        match self.answers.batch.steps[self.index] {
            UNREACHED => self.answers.batch.question(self.index).and(Err(Reason::NotConnected)),
            steps => Ok(steps as usize),
        }
    }

    /// The best shortest ladder, if there is one and the block asked for ladders.
    pub fn ladder(self) -> Option<impl Iterator<Item = BatchWord<'a>>> {
        let Rungs { words, starts } = &self.answers.rungs;
        let rest = &words[*starts.get(self.index)?..][..self.steps().ok()?];
        let rest = rest.iter().map(move |&id| BatchWord(self.answers.batch, End::Listed(id)));
        Some(std::iter::once(self.ends()[0]).chain(rest))
    }
}

impl BatchWord<'_> {
    /// Whether the word is vulgar or hateful.
    #[inline]
    pub fn is_coarse(self) -> bool {
        let list = self.0.solver.list;
        match self.1 {
            End::Listed(id) => list.familiarity(id).is_coarse(),
            End::Unlisted(index) => list.is_coarse(&self.0.unlisted[index as usize]),
        }
    }

    /// The word.
    pub fn to_word(self) -> Word {
        match self.1 {
            End::Listed(id) => self.0.solver.list.word(id),
            End::Unlisted(index) => self.0.unlisted[index as usize].clone(),
        }
    }

    /// Appends the word's text, as UTF-8.
    #[inline(always)]
    pub fn write(self, out: &mut Vec<u8>) {
        match self.1 {
            End::Listed(id) => self.0.solver.list.write_bytes(id, out),
            End::Unlisted(index) => {
                out.extend_from_slice(self.0.unlisted[index as usize].as_bytes())
            }
        }
    }
}
