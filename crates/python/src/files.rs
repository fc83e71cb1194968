//! Gives files to the core's readers. Python opens and reads them, so that errors and Ctrl-C are
//! Python's own.

use std::{
    io::{self, BufReader, Read},
    path::PathBuf,
};

use pyo3::{exceptions::PyOSError, prelude::*, types::PyBytes};
use wordladder_core::{Error, Source};

use crate::{
    arguments::text,
    errors::{exception, exception_in},
};

/// Each read takes the GIL, so reads are large.
const READ_BYTES: usize = 1 << 20;

pub fn is_path(value: &Bound<PyAny>) -> PyResult<bool> {
    Ok(text(value).is_ok() || value.hasattr("__fspath__")?)
}

/// From a string, bytes or a path-like object.
pub fn path(path: &Bound<PyAny>) -> PyResult<PathBuf> {
    path.py().import("os")?.call_method1("fsdecode", (path,))?.extract()
}

/// The `.aff` file that belongs to a Hunspell `.dic` file, where there is one.
pub fn affixes_beside(list: &Bound<PyAny>) -> PyResult<Option<Vec<u8>>> {
    wordladder::affixes_beside(&path(list)?)
        .map_err(|error| PyOSError::new_err(format!("{error:#}")))
}

pub fn read<T: Send>(
    path: &Bound<PyAny>,
    encoding: Option<&str>,
    read: impl FnOnce(Source) -> Result<T, Error> + Send,
) -> PyResult<T> {
    let (py, name) = (path.py(), self::path(path)?.display().to_string());
    let opened = py
        .import("wordladder._files")?
        .call_method1("open_for_core", (path, encoding, wrap_pyfunction!(is_web_label, py)?))?;
    let (file, size, label): (Bound<PyAny>, u64, Option<String>) = opened.extract()?;
    let reader = BufReader::with_capacity(READ_BYTES, PythonFile(file.clone().unbind()));
    let source = Source::new(reader).file(&name, size).encoding(label.as_deref());
    let outcome = source
        .map_err(exception)
        .and_then(|source| py.detach(|| read(source)).map_err(|error| exception_in(&name, error)));
    file.call_method0("close")?;
    outcome
}

/// Whether the core knows an encoding by this name.
#[pyfunction]
fn is_web_label(label: &str) -> bool {
    Source::new(io::empty()).encoding(Some(label)).is_ok()
}

struct PythonFile(Py<PyAny>);

impl Read for PythonFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = Python::attach(|py| -> PyResult<usize> {
            py.check_signals()?;
            let bytes = self.0.bind(py).call_method1("read", (buffer.len(),))?;
            let bytes = bytes.cast::<PyBytes>()?.as_bytes();
            buffer[..bytes.len()].copy_from_slice(bytes);
            Ok(bytes.len())
        });
        // PyO3 finds the exception again inside the error.
        read.map_err(io::Error::other)
    }
}
