//! Counts what a classic method uses, stops it at a limit, and tells an observer what it does.

use std::fmt;

use crate::word::Letter;

/// A few seconds of work, counted so that where a method stops does not depend on the machine.
const MAX_WORK: usize = 3_000_000_000;
const MAX_BYTES: usize = 512 << 20;

/// Hashing a word and finding it takes about as long as this many comparisons.
const LOOK_UP_WORK: usize = 10;

/// Something that a method did. Words are indexes into its problem.
pub(super) enum Event<'a> {
    /// Side 0 grows from the start, and side 1 from the target.
    Reached { side: usize, word: usize, parent: usize },
    /// A path was made, while `waiting` others were in the queue.
    Extended { path: &'a [usize], waiting: usize },
    /// One of this word's patterns was opened.
    Opened { word: usize, pattern: &'a [Letter] },
}

/// Hears each event, with the letter operations so far. `()` hears nothing, and compiles away.
pub(super) trait Observer {
    fn hear(&mut self, event: Event, operations: u64);
}

impl Observer for () {
    fn hear(&mut self, _: Event, _: u64) {}
}

/// What a method has used.
#[derive(Default)]
pub(super) struct Meter<O> {
    pub observer: O,
    pub visited: u64,
    /// The letters that were compared or hashed.
    pub operations: u64,
    work: usize,
    bytes: usize,
}

pub(super) enum Stop {
    Work,
    Memory,
}

impl<O: Observer> Meter<O> {
    pub fn reach(&mut self, word: usize, parent: usize) {
        self.reach_on(0, word, parent);
    }

    pub fn reach_on(&mut self, side: usize, word: usize, parent: usize) {
        self.visited += 1;
        self.observer.hear(Event::Reached { side, word, parent }, self.operations);
    }

    pub fn extend(&mut self, path: &[usize], waiting: usize) {
        self.visited += 1;
        self.observer.hear(Event::Extended { path, waiting }, self.operations);
    }

    pub fn open(&mut self, word: usize, pattern: &[Letter]) {
        self.observer.hear(Event::Opened { word, pattern }, self.operations);
    }

    /// Allows for comparing so many pairs of words.
    pub fn compare(&mut self, pairs: usize, length: usize) -> Result<(), Stop> {
        self.spend(pairs, length)?;
        self.operations += (pairs * length) as u64;
        Ok(())
    }

    /// Allows for hashing so many words, to file or to find them.
    pub fn look_up(&mut self, words: usize, length: usize) -> Result<(), Stop> {
        self.spend(words.saturating_mul(LOOK_UP_WORK), length)?;
        self.operations += (words * length) as u64;
        Ok(())
    }

    /// Allows for so many loops over `length` items, which need not be letters.
    pub fn spend(&mut self, loops: usize, length: usize) -> Result<(), Stop> {
        self.work = self.work.saturating_add(loops.saturating_mul(length + 2));
        if self.work > MAX_WORK { Err(Stop::Work) } else { Ok(()) }
    }

    pub fn allocate(&mut self, bytes: usize) -> Result<(), Stop> {
        self.bytes = self.bytes.saturating_add(bytes);
        if self.bytes > MAX_BYTES { Err(Stop::Memory) } else { Ok(()) }
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Work => write!(f, "a few seconds of work"),
            Self::Memory => write!(f, "{} MiB of memory", MAX_BYTES >> 20),
        }
    }
}
