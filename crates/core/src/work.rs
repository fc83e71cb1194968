//! Long work: progress, cancelling and threads.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use crate::Error;

/// Follows long work. It is called often, from any of the working threads, the caller's among them.
pub trait Watch: Sync {
    /// Hears that `done` of the `total` parts of the present task are done; a `total` of 0 brings
    /// no news. Returning `false` ends the work with [`Error::Cancelled`].
    fn proceed(&self, done: u64, total: u64) -> bool;
}

impl Watch for () {
    fn proceed(&self, _: u64, _: u64) -> bool {
        true
    }
}

/// How long work is run. The default is every core, unwatched. Answers never depend on it.
#[derive(Clone, Copy)]
pub struct Work<'a> {
    threads: Option<usize>,
    watch: &'a dyn Watch,
    is_part: bool,
}

impl Default for Work<'_> {
    fn default() -> Self {
        Self::watched(&())
    }
}

impl<'a> Work<'a> {
    /// Work on every core that reports to `watch`.
    pub fn watched(watch: &'a dyn Watch) -> Self {
        Self { threads: None, watch, is_part: false }
    }

    /// Uses this many threads at most; `None` is one for each core.
    pub fn threads(self, threads: Option<usize>) -> Self {
        Self { threads, ..self }
    }

    /// For one job of a [`Self::map`]: it has one thread, and its progress is not the task's.
    pub(crate) fn part(self) -> Self {
        Self { threads: Some(1), is_part: true, ..self }
    }

    /// The same threads, for work that is brief, or that outlives the call that asked for it.
    pub(crate) fn unwatched(self) -> Work<'static> {
        Work::default().threads(self.threads)
    }

    /// How many jobs can run at once.
    pub(crate) fn width(&self) -> usize {
        if cfg!(feature = "threads") { self.threads.unwrap_or_else(cores) } else { 1 }
    }

    pub(crate) fn report(&self, done: usize, total: usize) -> Result<(), Error> {
        let (done, total) = if self.is_part { (0, 0) } else { (done, total) };
        self.watch.proceed(done as u64, total as u64).then_some(()).ok_or(Error::Cancelled)
    }

    /// Runs `jobs` numbered jobs, and returns their results in order. Each thread gets its own
    /// `scratch`. Threads live for one call, so that a process can fork between calls.
    pub(crate) fn map<S, T: Send>(
        &self,
        jobs: usize,
        scratch: impl Fn() -> S + Sync,
        job: impl Fn(&mut S, usize) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        let (next, failed) = (AtomicUsize::new(0), AtomicBool::new(false));
        let worker = || {
            let (mut scratch, mut results) = (scratch(), Vec::new());
            loop {
                let index = next.fetch_add(1, Relaxed);
                if index >= jobs || failed.load(Relaxed) {
                    return results;
                }
                let result = self.report(index, jobs).and_then(|()| job(&mut scratch, index));
                failed.fetch_or(result.is_err(), Relaxed);
                results.push((index, result));
            }
        };
        let threads = if jobs > 1 { self.width().min(jobs) } else { 1 };
        let mut results = std::thread::scope(|scope| {
            // Where the system refuses a thread, the others take its share.
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, worker).ok();
            let others: Vec<_> = (1..threads).map_while(spawn).collect();
            let mut results = worker();
            for other in others {
                results.extend(other.join().unwrap_or_else(|e| std::panic::resume_unwind(e)));
            }
            results
        });
        results.sort_unstable_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    }
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
