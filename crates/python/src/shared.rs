//! A core list that threads share, and that a forked child can go on using.
//!
//! A list builds each index under a lock. If one thread forks while another is building, the child
//! inherits a lock that nobody will release. So a child replaces a list that was in use with a
//! copy, which has no indexes yet.

use std::sync::{
    Arc, Mutex, PoisonError,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use pyo3::{prelude::*, types::IntoPyDict};
use wordladder_core::{Error, Moves, Rules, Solver, WordList};

use crate::interrupt::{Stop, interruptible, released_unless};

/// Up to this size a search by `change` takes microseconds, or milliseconds if it builds an index.
const BRIEF_LIST_WORDS: usize = 1_000_000;

/// How many forks lie between this process and the one that imported the module.
static FORKS: AtomicU64 = AtomicU64::new(0);

#[pyfunction]
fn count_fork() {
    FORKS.fetch_add(1, Relaxed);
}

pub fn follow_forks(module: &Bound<PyModule>) -> PyResult<()> {
    let py = module.py();
    // Windows has no fork.
    if let Some(register) = py.import("os")?.getattr_opt("register_at_fork")? {
        let hooks = [("after_in_child", wrap_pyfunction!(count_fork, module)?)];
        register.call((), Some(&hooks.into_py_dict(py)?))?;
    }
    Ok(())
}

pub struct SharedList {
    /// The list, and the value of [`FORKS`] when it was last lent.
    loan: Mutex<(Arc<WordList>, u64)>,
    pub len: usize,
}

impl SharedList {
    pub fn new(list: WordList) -> Self {
        Self { len: list.len(), loan: Mutex::new((Arc::new(list), FORKS.load(Relaxed))) }
    }

    /// Takes the GIL's token, since holding the GIL means that no other thread is forking.
    #[inline]
    pub fn lend(&self, _: Python) -> Arc<WordList> {
        let (list, forks) = &mut *self.loan.lock().unwrap_or_else(PoisonError::into_inner);
        if *forks != FORKS.load(Relaxed) {
            *forks = FORKS.load(Relaxed);
            // Copies the list if, and only if, it was on loan.
            Arc::make_mut(list);
        }
        Arc::clone(list)
    }

    #[inline]
    pub fn searches_briefly(&self, rules: &Rules) -> bool {
        self.len <= BRIEF_LIST_WORDS && rules.moves == Moves::CHANGE
    }

    /// Asks a question that takes a search or a few.
    #[inline]
    pub fn ask<T: Send>(
        &self,
        py: Python,
        rules: &Rules,
        ask: impl FnOnce(&Solver) -> T + Send,
    ) -> T {
        let list = self.lend(py);
        released_unless(py, self.searches_briefly(rules), || ask(&Solver::new(&list, rules)))
    }

    /// Does work that may be long, and so must hear Ctrl-C.
    pub fn run<T: Send + 'static>(
        &self,
        py: Python,
        rules: Rules,
        job: impl FnOnce(&Solver, &Stop) -> Result<T, Error> + Send + 'static,
    ) -> PyResult<T> {
        let list = self.lend(py);
        interruptible(py, move |stop| job(&Solver::new(&list, &rules), stop))
    }
}
