//! Makes core lists from Python's iterables and from files.

use std::io::{self, BufReader, Read};

use pyo3::{
    prelude::*,
    types::{PyBytes, PyString},
};
use wordladder_core::{
    ListOptions, Source, Word, WordList,
    wording::{grouped, quote},
};

use crate::{
    arguments::{Natural, items, text},
    errors::{exception, exception_in, warn},
    interrupt::released_unless,
};

/// Each read takes the GIL, so reads are large.
const READ_BYTES: usize = 1 << 20;

/// A list of up to this many words is made in about a millisecond.
const FEW_WORDS: usize = 50_000;

/// Skips the entries that are not words, as the reading of a file does.
pub fn from_iterable(entries: &Bound<PyAny>) -> PyResult<WordList> {
    let (mut words, mut skipped, mut example) = (Vec::<Word>::new(), 0, None);
    for entry in items(entries, "a list of words")? {
        let entry = entry?;
        let entry = text(&entry)?.to_string_lossy();
        match entry.parse() {
            Ok(word) => words.push(word),
            Err(_) if entry.trim().is_empty() => {}
            Err(_) => {
                skipped += 1;
                example.get_or_insert_with(|| quote(&entry));
            }
        }
    }
    let note = example.map(|example| match skipped {
        1 => format!("skipped {example}, which is not a word"),
        _ => format!("skipped {} entries that are not words, such as {example}", grouped(skipped)),
    });
    warn(entries.py(), note.as_slice())?;
    Ok(released_unless(entries.py(), words.len() <= FEW_WORDS, || words.iter().collect()))
}

/// A column's heading, or its number from 1.
pub struct Column(pub String);

impl FromPyObject<'_, '_> for Column {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        Ok(Self(match value.is_instance_of::<PyString>() {
            true => value.extract()?,
            false => value.extract::<Natural>()?.0.to_string(),
        }))
    }
}

/// Python opens and reads the file, so that its errors and Ctrl-C are Python's own.
pub fn from_file(
    path: &Bound<PyAny>,
    encoding: Option<&str>,
    options: &ListOptions,
) -> PyResult<WordList> {
    let py = path.py();
    let os = py.import("os")?;
    let path = os.call_method1("fsdecode", (path,))?;
    let name = text(&path)?.to_string_lossy();
    let size: u64 = os.call_method1("stat", (&path,))?.getattr("st_size")?.extract()?;
    let label = encoding.map(|name| web_label(py, name));

    let file = py.import("io")?.call_method1("FileIO", (&path,))?;
    let reader = BufReader::with_capacity(READ_BYTES, PythonFile(file.clone().unbind()));
    let source = Source::new(reader).file(&name, size).encoding(label.as_deref());
    let read = source.map_err(exception).and_then(|source| {
        py.detach(|| WordList::read(source, options)).map_err(|error| exception_in(&name, error))
    });
    file.call_method0("close")?;
    let (list, report) = read?;
    warn(py, report.notes())?;
    Ok(list)
}

/// The core knows encodings by their labels on the web. Python's spellings, such as `latin-1` and
/// `utf-8-sig`, come to those through the codec's own name.
fn web_label(py: Python, name: &str) -> String {
    let is_label = |label: &String| Source::new(io::empty()).encoding(Some(label)).is_ok();
    let codec = || -> PyResult<String> {
        py.import("codecs")?.call_method1("lookup", (name,))?.getattr("name")?.extract()
    };
    let respelled = codec()
        .ok()
        .map(|codec| codec.replace("-sig", "").replace("utf-16-", "utf-16").replace('_', "-"));
    [name.to_owned()].into_iter().chain(respelled).find(is_label).unwrap_or_else(|| name.into())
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
