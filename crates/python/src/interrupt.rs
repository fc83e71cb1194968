//! Long work: it runs without the GIL, and stops on Ctrl-C.

use std::{
    panic::resume_unwind,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use pyo3::prelude::*;
use wordladder_core::{Error, Work, front_end::Watch};

use crate::errors::exception;

const SIGNAL_INTERVAL: Duration = Duration::from_millis(20);

/// As much as a main thread has, so that what runs in the command runs here.
const STACK_BYTES: usize = 8 << 20;

/// Set once nobody waits for the work.
#[derive(Default)]
pub struct Stop(AtomicBool);

impl Stop {
    pub fn work(&self) -> Work<'_> {
        Work::watched(self)
    }

    /// Collects items that the core makes one at a time.
    pub fn collect<T>(&self, items: impl Iterator<Item = T>) -> Result<Vec<T>, Error> {
        items.map(|item| self.proceed(0, 0).then_some(item).ok_or(Error::Cancelled)).collect()
    }
}

impl Watch for Stop {
    fn proceed(&self, _: u64, _: u64) -> bool {
        !self.0.load(Relaxed)
    }
}

/// Runs `job` on a thread of its own, while the caller listens for signals. On Ctrl-C the caller
/// returns at once, and the job ends by itself at its next chance.
pub fn interruptible<T: Send + 'static>(
    py: Python,
    job: impl FnOnce(&Stop) -> Result<T, Error> + Send + 'static,
) -> PyResult<T> {
    let (stop, (sender, mut receiver)) = (Arc::new(Stop::default()), mpsc::channel());
    let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn({
        let stop = Arc::clone(&stop);
        move || drop(sender.send(job(&stop)))
    })?;
    loop {
        let receiver = &mut receiver;
        match py.detach(move || receiver.recv_timeout(SIGNAL_INTERVAL)) {
            Ok(outcome) => {
                // So that a fork after this call finds no thread of ours.
                let _ = worker.join();
                return outcome.map_err(exception);
            }
            Err(RecvTimeoutError::Timeout) => {
                py.check_signals().inspect_err(|_| stop.0.store(true, Relaxed))?;
            }
            Err(RecvTimeoutError::Disconnected) => {
                resume_unwind(worker.join().expect_err("only a panic sends nothing"))
            }
        }
    }
}

/// Runs one pass over a list on the caller's thread, without the GIL unless it `is_brief`. Taking
/// the GIL back from a busy thread costs 5 ms, which is a thousand brief searches.
#[inline]
pub fn released_unless<T: Send>(py: Python, is_brief: bool, job: impl FnOnce() -> T + Send) -> T {
    if is_brief { job() } else { py.detach(job) }
}
