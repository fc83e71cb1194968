//! Makes puzzles of the fields that a file or a caller gives.

use std::{borrow::Cow, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{Error as _, MapAccess, Visitor},
};
use serde_json::Value;

use super::{
    columns::{COLUMNS, Field, whole},
    puzzle::Puzzle,
};
use crate::{
    Error, Note, Source, Word,
    format::{Fields, headings, read_fields},
    wording::{counted, quote},
};

/// A file of puzzles is held whole, and this many take about two gigabytes.
const MAX_ROWS: usize = 5_000_000;

/// No ladder that can be printed has more words.
const MAX_CLUES: usize = 4096;

impl Puzzle {
    /// Reads typed pairs, or earlier output in any format, with notes on what was passed over.
    /// A row that has no ends is an error. Any other field that makes no sense gets a note, since
    /// a column of the user's own may bear its name.
    pub fn read_all(source: Source) -> Result<(Vec<Self>, Vec<Note>), Error> {
        let (mut rows, mut ignored) = (Vec::new(), Vec::<(&str, Note)>::new());
        let mut notes = read_fields(source, |line, fields| {
            if rows.len() == MAX_ROWS {
                let limit = counted(MAX_ROWS, "pair");
                return Err(Error::at(
                    line,
                    format!("the file is past the limit of {limit}: split it"),
                ));
            }
            let row = Self::from_fields(fields, |name, fault| {
                if ignored.iter().all(|(noted, _)| *noted != name) {
                    let note = Note::new(format!("a cell was ignored, since {fault}"));
                    ignored.push((name, note.at(line)));
                }
            });
            rows.push(Self { line: Some(line), ..row.map_err(|cause| Error::at(line, cause))? });
            Ok(())
        })?;
        notes.extend(ignored.into_iter().map(|(_, note)| note));
        Ok((rows, notes))
    }

    /// `ignore` hears of each field that makes no sense: its name, and a sentence.
    pub(crate) fn from_fields(
        fields: Fields,
        mut ignore: impl FnMut(&'static str, String),
    ) -> Result<Self, String> {
        let names: Vec<String> = fields.iter().map(|(name, _)| headings::plain(name)).collect();
        let end_columns = headings::find_ends(&names);
        let ends = end_columns.map(|ends| ends.map(|at| cell(&fields[at].1).into_owned()));
        let (mut row, mut steps, mut last_clue) = (Self::default(), None, None);
        for (at, ((heading, value), name)) in fields.into_iter().zip(&names).enumerate() {
            // Cells past the last clue's heading are clues too, as when a rung was added.
            let further = last_clue.filter(|_| heading.is_empty()).map(|number| number + 1);
            last_clue = further.or(name.strip_prefix("clue").and_then(|rest| rest.parse().ok()));
            let is_named = |ours: &str| ours.bytes().filter(|&b| b != b'_').eq(name.bytes());
            if let Some(number @ 1..MAX_CLUES) = last_clue {
                if let clue @ Some(_) = filled(&value) {
                    row.clues.resize(row.clues.len().max(number), None);
                    row.clues[number - 1] = clue;
                }
            } else if let ("clues", Value::Array(clues)) = (name.as_str(), &value) {
                row.clues = clues.iter().map(filled).collect();
            } else if name == "extra" && (value.is_object() || filled(&value).is_none()) {
                // As Python's record has the user's columns.
                row.extra.extend(value.as_object().cloned().into_iter().flatten());
            } else if let Some(column) = COLUMNS.iter().find(|column| is_named(column.name)) {
                let Some(text) = filled(&value) else { continue };
                steps = steps.or_else(|| whole(&text).parse().ok().filter(|_| name == "steps"));
                if let Err(fault) = (column.set)(&mut row, &text) {
                    ignore(column.name, format!("in “{}”, {fault}", column.name));
                    let is_made_anew = ["ladder", "difficulty", "clues"].contains(&column.name);
                    row.extra.extend((!is_made_anew).then_some((heading, value)));
                }
            } else if heading.is_empty() {
                let Some(text) = filled(&value) else { continue };
                let remedy = "put quotes round a cell that holds the delimiter";
                ignore("", format!("{} has no heading: {remedy}", quote(&text)));
            } else if !end_columns.is_some_and(|ends| ends.contains(&at)) {
                row.extra.push((heading, value));
            }
        }
        let words = row.ladder.len();
        row.lacks_last_clues = (1..words).contains(&row.clues.len())
            && names.contains(&format!("clue{words}"))
            && steps.is_none_or(|steps: usize| steps + 1 == words);
        row.with_ends(ends)
    }

    fn with_ends(self, stated: Option<[String; 2]>) -> Result<Self, String> {
        let Some(ends) = stated.filter(|ends| ends.iter().any(|end| !end.is_empty())) else {
            let fault = "a puzzle needs the words “from” and “to”, or a “ladder”";
            let row = Self { is_typed: true, ..self };
            return (row.ladder.len() > 1).then_some(row).ok_or_else(|| fault.into());
        };
        let [from, to] = ends.map(|end| end.parse::<Word>().map_err(|error| error.to_string()));
        let ends = [from?, to?];
        let agree = self.ladder.first() == ends.first() && self.ladder.last() == ends.last();
        Ok(Self { other_ends: (!agree).then(|| ends.into()), ..self })
    }
}

/// From a row of `generate --format json`, or any object that names two ends.
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(RowVisitor)
    }
}

struct RowVisitor;

impl<'de> Visitor<'de> for RowVisitor {
    type Value = Puzzle;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a puzzle with “from” and “to”")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut row: A) -> Result<Puzzle, A::Error> {
        let fields = std::iter::from_fn(|| row.next_entry().transpose());
        let mut fault = None::<String>;
        let puzzle = Puzzle::from_fields(fields.collect::<Result<_, _>>()?, |name, text| {
            // The grade is worked out again, and other programs have a difficulty of their own.
            fault = fault.take().or((name != "difficulty").then_some(text));
        });
        fault.map_or(puzzle, Err).map_err(A::Error::custom)
    }
}

/// A JSON value as a cell would have it.
fn cell(value: &Value) -> Cow<'_, str> {
    let Value::Array(items) = value else { return Field::Json(value).into_cell() };
    let item = |item| cell(item).replace(',', if Value::is_array(item) { "-" } else { "," });
    items.iter().map(item).collect::<Vec<_>>().join(",").into()
}

fn filled(value: &Value) -> Option<String> {
    Some(cell(value)).filter(|text| !text.trim().is_empty()).map(Cow::into_owned)
}
