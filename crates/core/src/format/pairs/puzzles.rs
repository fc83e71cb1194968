//! The rows of any file of puzzles, days or lessons, as named fields.

use serde_json::Value;

use super::{
    rows::{PairRow, Rest, Rows},
    typed::{is_title, ladder},
};
use crate::{
    Error, Note, Source,
    format::{cells::is_word, headings, json, records::Record},
    wording::{quote, unguarded},
};

/// Each cell of a row with its heading as it was typed, which is empty where it has none.
pub(crate) type Fields = Vec<(String, Value)>;

/// Visits each row with its line. A typed pair has the fields `from` and `to`, and a typed ladder
/// has `ladder`. A row need have no ends, but those that it has are words.
pub(crate) fn read_fields(
    source: Source,
    mut visit: impl FnMut(u64, Fields) -> Result<(), Error>,
) -> Result<Vec<Note>, Error> {
    let mut rows = Rows::new(source.chunks()?, true);
    let (mut open_quote, mut label, mut has_ladders) = (None, None, false);
    let mut take = |_: &str, row: PairRow, rest: Rest| {
        let ends = row.ends.filter(|ends| ends.iter().all(|end| is_word(end)));
        let fields = match (rest, ends) {
            (Rest::Cells(headings, record), _) if ends.is_some() || row.ends == Some([""; 2]) => {
                if record.has_open_quote {
                    open_quote.get_or_insert_with(|| record.open_quote());
                }
                Some(cells(headings, record, ends.unwrap_or_default()))
            }
            (Rest::Json, _) if row.text.starts_with('{') => members(row.text, ends.is_some()),
            (Rest::Nothing, _) if has_ladders && is_title(row.text) => {
                let cause =
                    || format!("{} was taken as a label, and skipped", quote(row.text.trim()));
                label.get_or_insert_with(|| Note::new(cause()).at(row.line));
                return Ok(());
            }
            (_, Some([from, to])) => {
                Some(vec![("from".into(), from.into()), ("to".into(), to.into())])
            }
            (Rest::Cells(..), None) => None,
            (_, None) => ladder(row.text.trim_matches(['[', ']'])).map(|words| {
                has_ladders = true;
                vec![("ladder".into(), words.join(" ").into())]
            }),
        };
        visit(row.line, fields.ok_or_else(|| row.fault())?)
    };
    while rows.read(&mut take)?.is_some() {}
    Ok(rows.notes.into_iter().chain(open_quote).chain(label).collect())
}

fn cells(headings: &[String], record: &Record, ends: [&str; 2]) -> Fields {
    let field = |column| {
        let (word, text) = (record.get(column), record.prose(column));
        let cell = if !word.is_empty() && ends.contains(&word) { word } else { text };
        let heading = headings.get(column).map_or("", |heading| unguarded(heading));
        (heading.to_owned(), unguarded(cell).into())
    };
    (0..headings.len().max(record.width())).map(field).collect()
}

/// The members of an object in their order, if it `has_ends` or needs none.
fn members(row: &str, has_ends: bool) -> Option<Fields> {
    serde_json::from_str::<serde::de::IgnoredAny>(row).ok()?;
    let members = json::members(row);
    let keys = || headings::all_plain(members.iter().map(|(key, _)| &**key));
    (has_ends || headings::find(&keys(), headings::WITHOUT_ENDS).is_some()).then_some(())?;
    let values = members.iter().map(|(_, value)| serde_json::from_str(value).ok());
    members.iter().zip(values).map(|((key, _), value)| Some((key.to_string(), value?))).collect()
}
