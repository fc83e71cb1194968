//! `wordladder._native`: translates between Python and the core, which has every rule.

#![forbid(unsafe_code)]

mod arguments;
mod by_name;
mod errors;
mod files;
mod interrupt;
mod ladders;
mod lists;
mod methods;
mod pairs;
mod results;
mod rules;
mod shared;
mod steps;
mod word_list;

// `shared` relies on the GIL to keep its lock free at a fork.
#[pyo3::pymodule(gil_used = true)]
mod _native {
    use std::{ffi::OsString, io::Write};

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{errors::LimitError, word_list::WordList};

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        module.add("WORD_DATA_VERSION", wordladder_core::WORD_DATA_VERSION)?;
        crate::shared::follow_forks(module)
    }

    /// The notices of the code, the word data, the font and the linked libraries, as text.
    #[pyfunction]
    fn licences() -> String {
        wordladder::notices()
    }

    /// Run the command line, and return its exit code. `arguments` start with the program's name.
    #[pyfunction]
    fn run_command(py: Python, arguments: Vec<OsString>) -> u8 {
        py.detach(|| {
            let code = wordladder::run(arguments);
            // Python's exit does not flush Rust's buffer.
            let _ = std::io::stdout().flush();
            code
        })
    }
}
