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
use wordladder_core::WordList;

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

/// The list, and the value of [`FORKS`] when it was last lent.
pub struct SharedList(Mutex<(Arc<WordList>, u64)>);

impl SharedList {
    pub fn new(list: WordList) -> Self {
        Self(Mutex::new((Arc::new(list), FORKS.load(Relaxed))))
    }

    /// Takes the GIL's token, since holding the GIL means that no other thread is forking.
    #[inline]
    pub fn lend(&self, _: Python) -> Arc<WordList> {
        let (list, forks) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if *forks != FORKS.load(Relaxed) {
            *forks = FORKS.load(Relaxed);
            // Copies the list if, and only if, it was on loan.
            Arc::make_mut(list);
        }
        Arc::clone(list)
    }
}
