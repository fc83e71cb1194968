//! JSON, handled as slices of its document, so that each fault has its own line and nothing is
//! held twice.

use std::{borrow::Cow, fmt};

use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{cells::is_blank, chunks::Chunk};
use crate::Error;

/// Whether a text starts as JSON that holds words does.
pub(super) fn starts(text: &str) -> bool {
    let mut start = text.chars().filter(|&c| !is_blank(c));
    matches!(
        (start.next(), start.next()),
        (Some('{'), _) | (Some('['), None | Some('"' | '[' | '{' | ']'))
    )
}

/// A fault in `document`, at its line in the file.
pub(super) fn error(document: Chunk, error: &serde_json::Error) -> Error {
    // The parser puts the end of the text on the line after the last.
    let last_line = document.line_at(document.text.trim_end().len());
    let line = document.first_line + error.line().saturating_sub(1) as u64;
    let text = error.to_string();
    let cause = text.rsplit_once(" at line ").map_or(text.as_str(), |(cause, _)| cause);
    let cause = if error.is_eof() { "it ends before its brackets are closed" } else { cause };
    Error::at(line.min(last_line), format!("this is not valid JSON: {cause}"))
}

/// The line and the text of each row of a document. That is an array of rows, an object around one
/// such array, or a row; and several may follow each other.
pub(super) fn rows(
    document: Chunk<'_>,
    is_row: fn(&str) -> bool,
) -> Result<impl Iterator<Item = (u64, &str)>, Error> {
    let (mut rows, mut rest) = (Vec::new(), document.without_last_fence());
    for value in serde_json::Deserializer::from_str(rest.text).into_iter::<&RawValue>() {
        let value = value.map_err(|fault| error(rest, &fault))?.get();
        match array_of_rows(value).filter(|_| !is_row(value)) {
            Some(array) => rows.extend(members(array).into_iter().map(|(_, row)| row)),
            None => rows.push(value),
        }
    }
    Ok(rows.into_iter().map(move |row| {
        rest = rest.from(rest.offset_of(row));
        (rest.first_line, row)
    }))
}

/// A value that is an array of rows, or its one member that is.
pub(super) fn array_of_rows(value: &str) -> Option<&str> {
    let holds = |value: &str, starts: &[char]| {
        value.strip_prefix('[').is_some_and(|items| items.trim_start().starts_with(starts))
    };
    if value.starts_with('[') {
        return holds(value, &['[', '{', ']']).then_some(value);
    }
    let mut arrays = members(value).into_iter().filter(|(_, member)| holds(member, &['[', '{']));
    Some(arrays.next().filter(|_| arrays.next().is_none())?.1)
}

/// What [`each`] visits.
pub(super) fn members(value: &str) -> Vec<(Cow<'_, str>, &str)> {
    let mut members = Vec::new();
    let Ok(()) = each(value, |key, member| {
        members.push((key, member));
        Ok::<_, std::convert::Infallible>(())
    });
    members
}

/// The text of a value that is a string.
pub(super) fn text(value: &str) -> Option<Cow<'_, str>> {
    let inner = value.strip_prefix('"')?.strip_suffix('"')?;
    // Half of a surrogate pair is valid JSON but no text. As it is written, it is no word either.
    let unescaped = inner.contains('\\').then(|| serde_json::from_str::<String>(value).ok());
    Some(unescaped.flatten().map_or(inner.into(), Cow::Owned))
}

/// Visits the items of a valid array, or the members of a valid object with their keys.
pub(super) fn each<'t, E>(
    value: &'t str,
    mut visit: impl FnMut(Cow<'t, str>, &'t str) -> Result<(), E>,
) -> Result<(), E> {
    let mut outcome = Ok(());
    let visitor = Each(|key, value: &'t str| {
        outcome = visit(key, value);
        outcome.is_ok()
    });
    // The parser's only complaint can be that the visit stopped early.
    let _ = serde_json::Deserializer::from_str(value).deserialize_any(visitor);
    outcome
}

/// Calls its function for as long as that returns true.
struct Each<F>(F);

impl<'t, F: FnMut(Cow<'t, str>, &'t str) -> bool> Visitor<'t> for Each<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'t>>(mut self, mut items: A) -> Result<(), A::Error> {
        while items.next_element::<&RawValue>()?.is_some_and(|item| self.0("".into(), item.get())) {
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'t>>(mut self, mut members: A) -> Result<(), A::Error> {
        while let Some((key, value)) = members.next_entry::<&RawValue, &RawValue>()?
            && self.0(text(key.get()).unwrap_or_default(), value.get())
        {}
        Ok(())
    }
}
