//! The rows of any file of puzzles, as named fields.

use serde_json::Value;

use super::rows::{Rest, Rows};
use crate::{Error, Note, Source, format::cells::is_word, wording::unguarded};

/// Each cell of a row with its heading as it was typed, which is empty where it has none.
pub(crate) type Fields = Vec<(String, Value)>;

/// Visits each row with its line. A typed pair has the fields `from` and `to`.
pub(crate) fn read_fields(
    source: Source,
    mut visit: impl FnMut(u64, Fields) -> Result<(), Error>,
) -> Result<Vec<Note>, Error> {
    let (mut rows, mut open_quote) = (Rows::new(source.chunks()?), None);
    while let Some(_bytes) = rows.read(|_, row, rest| {
        let ends = row.ends.filter(|ends| ends.iter().all(|end| is_word(end)));
        let [from, to] = ends.ok_or_else(|| row.fault())?;
        let fields = match (rest, serde_json::from_str(row.text)) {
            (Rest::Json, Ok(Value::Object(members))) => members.into_iter().collect(),
            (Rest::Cells(headings, record), _) => {
                if record.has_open_quote {
                    open_quote.get_or_insert(record.open_quote());
                }
                let field = |column| {
                    let is_end = [from, to].contains(&record.get(column));
                    let cell = if is_end { record.get(column) } else { record.prose(column) };
                    let heading = headings.get(column).map_or("", |heading| unguarded(heading));
                    (heading.to_owned(), unguarded(cell).into())
                };
                (0..headings.len().max(record.width())).map(field).collect()
            }
            _ => vec![("from".into(), from.into()), ("to".into(), to.into())],
        };
        visit(row.line, fields)
    })? {}
    Ok(rows.notes.into_iter().chain(open_quote).collect())
}
