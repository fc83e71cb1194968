//! Long work: progress, cancelling and threads.

use std::sync::{
    Mutex,
    atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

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
        let results = Mutex::new(Vec::from_iter((0..jobs).map(|_| None)));
        let worker = || {
            let mut scratch = scratch();
            loop {
                let index = next.fetch_add(1, Relaxed);
                if index >= jobs || failed.load(Relaxed) {
                    return;
                }
                let result = self.report(index, jobs).and_then(|()| job(&mut scratch, index));
                failed.fetch_or(result.is_err(), Relaxed);
                results.lock().expect("no thread panics")[index] = Some(result);
            }
        };
        self.side_by_side(jobs, &worker);
        // Only a failure leaves jobs undone.
        results.into_inner().expect("no thread panics").into_iter().flatten().collect()
    }

    /// Runs `worker` on up to so many threads. It is not generic, so that it is compiled once.
    fn side_by_side(&self, most: usize, worker: &(dyn Fn() + Sync)) {
        if !cfg!(feature = "threads") || most < 2 {
            return worker();
        }
        std::thread::scope(|scope| {
            // Where the system refuses a thread, the others take its share.
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, worker).ok();
            let others: Vec<_> = (1..self.width().min(most)).map_while(spawn).collect();
            worker();
            for other in others {
                other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            }
        });
    }
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
