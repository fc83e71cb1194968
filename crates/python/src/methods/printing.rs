//! Printed pages.

use std::path::Path;

use pyo3::{
    exceptions::PyValueError,
    prelude::*,
    types::{PyBytes, PyMapping},
};
use wordladder_core::{Error, Judge, Moves, Note, Puzzle, Puzzles, wording::quote};
use wordladder_render::{CardFiles, PrintOptions, Section, print_pdf, print_svg};

use crate::{
    arguments::text,
    by_name::Arguments,
    errors::{Keywords, exception, warn},
    files,
    interrupt::interruptible,
    pairs,
    rules::{Given, with_moves},
    word_list::WordList,
};

#[pymethods]
impl WordList {
    /// Lay out puzzles or chains just as they are written, and return the bytes of the PDF.
    ///
    /// `puzzles` is an iterable of them or the path of a file, or a mapping from the names of
    /// sections to either. `output` is a file to write too. `format` is "pdf", or "svg" for one
    /// card; by default the ending of `output` decides. With `{date}` or `{number}` in `output`,
    /// each card has its own file, and no bytes are returned.
    ///
    /// The other keywords are the command's flags for pages, such as `layout`, `paper` and `hints`.
    #[pyo3(signature = (puzzles, *, output=None, format=None, **keywords))]
    fn print<'py>(
        &self,
        puzzles: &Bound<'py, PyAny>,
        output: Option<&Bound<PyAny>>,
        format: Option<String>,
        keywords: Option<&Given>,
    ) -> PyResult<Bound<'py, PyBytes>> {
        let py = puzzles.py();
        let given = Arguments::new(py, keywords)?;
        let output = output.map(files::path).transpose()?;
        let is_svg = is_svg(format, output.as_deref())?;
        let mut options: PrintOptions = given.take_request()?;
        options.allow_coarse = true;
        let cards = output.as_ref().and_then(|path| CardFiles::named(path.to_str()?));
        cards.as_ref().map_or(options.check(), |cards| cards.check(&options)).map_err(refused)?;

        let named: Vec<(Bound<PyAny>, Bound<PyAny>)> = match puzzles.cast::<PyMapping>() {
            Ok(sections) => sections.items()?.extract()?,
            Err(_) => vec![("".into_pyobject(py)?.into_any(), puzzles.clone())],
        };
        let sections = named.iter().map(|(name, puzzles)| {
            let name = text(name)?.to_str()?;
            Ok(Section::new(name, self.as_written(name, puzzles, given.rest())?))
        });
        let sections = sections.collect::<PyResult<Vec<_>>>()?;
        if let Some(cards) = cards {
            let files = interruptible(py, move |_| Ok(cards.print(&sections, &options)))?;
            for (name, bytes) in files.map_err(refused)? {
                Path::new(&name).parent().map_or(Ok(()), std::fs::create_dir_all)?;
                write(Path::new(&name), &PyBytes::new(py, &bytes))?;
            }
            return Ok(PyBytes::new(py, b""));
        }
        let printed = interruptible(py, move |_| match is_svg {
            true => Ok(print_svg(&sections, &options).map(String::into_bytes)),
            false => Ok(print_pdf(&sections, &options)),
        })?;
        let bytes = PyBytes::new(py, &printed.map_err(refused)?);
        if let Some(path) = output {
            write(&path, &bytes)?;
        }
        Ok(bytes)
    }
}

impl WordList {
    /// Judges each row under the rules that it records.
    fn as_written(
        &self,
        section: &str,
        puzzles: &Bound<PyAny>,
        rules: Option<&Given>,
    ) -> PyResult<Vec<Puzzle>> {
        let (py, mut rows) = (puzzles.py(), pairs::rows(puzzles)?);
        let unit = match (files::is_path(puzzles)?, section) {
            (true, _) => format!("{}: line", files::path(puzzles)?.display()),
            (false, "") => "puzzle".into(),
            (false, _) => format!("{}: puzzle", quote(section)),
        };
        (1..).zip(&mut rows).for_each(|(number, row)| row.line = row.line.or(Some(number)));
        let placed = |mut note: Note| {
            if let Some(line) = note.line.take() {
                note.cause = format!("{unit} {line}: {}", note.cause);
            }
            note
        };
        let mut judged = Vec::new();
        for rows in rows.chunk_by(Puzzle::has_rules_of) {
            let is_typed =
                with_moves(rules)?.1.is_none() && rows[0].rules.moves == Moves::default();
            let (list, rules) = self.0.honouring(py, rows, rules)?;
            let rows = rows.to_vec();
            let outcome = list.shared.run(py, rules, move |solver, _| {
                let judge = Judge::new(solver);
                let judged = if is_typed { judge.as_typed(&rows) } else { judge.as_written(&rows) };
                Ok(judged.map(Puzzles::with_advice))
            });
            let (puzzles, notes) = outcome?.map_err(|error| match error {
                Error::Refused(note) => exception(placed(*note).into()),
                other => exception(other),
            })?;
            warn(py, notes.into_iter().map(placed))?;
            judged.extend(puzzles);
        }
        Ok(judged)
    }
}

/// Python writes it, so that a failure is its own kind of `OSError`, with the file's name.
fn write(path: &Path, bytes: &Bound<PyBytes>) -> PyResult<()> {
    path.into_pyobject(bytes.py())?.call_method1("write_bytes", (bytes,)).map(drop)
}

fn is_svg(format: Option<String>, output: Option<&Path>) -> PyResult<bool> {
    let ending = || Some(output?.extension()?.to_string_lossy().into_owned());
    match format.or_else(ending).map(|name| name.to_lowercase()).as_deref() {
        None | Some("pdf") => Ok(false),
        Some("svg") => Ok(true),
        Some(other) => Err(PyValueError::new_err(format!(
            "{} is not a format for pages: use pdf, or svg for one card",
            quote(other)
        ))),
    }
}

fn refused(error: wordladder_render::Error) -> PyErr {
    PyValueError::new_err(error.worded(&Keywords))
}
