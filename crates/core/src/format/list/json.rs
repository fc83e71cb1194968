//! A list in JSON: an array of words, perhaps inside an object, or an object from word to number.
//!
//! Values are handled as slices of the document, so each fault has its own line and nothing is
//! held but the words.

use std::{borrow::Cow, fmt};

use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{arrays, entries::Entries, number::Notation};
use crate::{
    Error,
    format::{json_error, source::Chunk},
    list::NO_SCORE,
    wording::quote,
};

/// An array is looked for inside this many objects.
const MAX_WRAPPERS: usize = 4;

/// No more arrays than this are told apart.
const MAX_ARRAYS: usize = 1000;

const MAX_DEPTH: usize = 128;
const SHAPES: &str = "a JSON list is an array of words, or an object from word to number";

pub(super) fn read(
    document: Chunk,
    asked: Option<&str>,
    entries: &mut Entries,
) -> Result<(), Error> {
    entries.report.form = "JSON".into();
    read_document(document, asked, entries).map_err(|error| match too_deep_at(document.text) {
        Some(at) => {
            let cause = format!("JSON is nested past the limit of {MAX_DEPTH} levels: {SHAPES}");
            Error::at(document.line_at(at), cause)
        }
        None => error,
    })
}

fn read_document(document: Chunk, asked: Option<&str>, entries: &mut Entries) -> Result<(), Error> {
    let top: &RawValue =
        serde_json::from_str(document.text).map_err(|error| json_error(document, &error))?;
    let (top, mut found) = (top.get(), Vec::new());
    let fault = |value: &str, cause: &str| {
        let line = document.line_at(document.offset_of(value));
        Error::at(line, format!("{cause} ({}): {SHAPES}", quote(value)))
    };
    find_arrays(top, "", MAX_WRAPPERS, &mut found);
    let (names, mut lists): (Vec<String>, Vec<&str>) = found.into_iter().unzip();
    match (asked, &names[..]) {
        _ if top.starts_with('[') => lists = vec![top],
        (_, []) => {
            return each(top, |word, value| {
                let score = score(value).ok_or_else(|| fault(value, "a value is not a number"))?;
                entries.add(word.trim(), Some(score));
                Ok(())
            });
        }
        (Some(asked), _) => {
            lists = arrays::chosen(&names, asked)?.into_iter().map(|index| lists[index]).collect();
        }
        (None, [name]) => entries.report.form = format!("JSON, words in {}", quote(name)),
        (None, _) => return Err(arrays::several("several arrays hold words", &names).into()),
    }
    lists.into_iter().try_for_each(|list| {
        each(list, |_, item| match text(item) {
            Some(word) => {
                entries.add(word.trim(), None);
                Ok(())
            }
            None if item == "null" => Ok(()),
            None => Err(fault(item, "an item is not a string")),
        })
    })
}

/// Finds the members of an object that are arrays with a string, and names each by its keys.
fn find_arrays<'t>(value: &'t str, name: &str, depth: usize, found: &mut Vec<(String, &'t str)>) {
    if value.starts_with('[') && value.contains('"') && found.len() < MAX_ARRAYS {
        let has_string =
            each(value, |_, item| if item.starts_with('"') { Err(()) } else { Ok(()) });
        found.extend(has_string.is_err().then(|| (name.into(), value)));
    } else if value.starts_with('{') && value.contains('[') && depth > 0 {
        let _ = each(value, |key, member| {
            let dot = if name.is_empty() { "" } else { "." };
            find_arrays(member, &format!("{name}{dot}{key}"), depth - 1, found);
            Ok::<_, ()>(())
        });
    }
}

fn text(value: &str) -> Option<Cow<'_, str>> {
    let inner = value.strip_prefix('"')?.strip_suffix('"')?;
    // Half of a surrogate pair is valid JSON but no text. As it is written, it is no word either.
    let unescaped = inner.contains('\\').then(|| serde_json::from_str::<String>(value).ok());
    Some(unescaped.flatten().map_or(inner.into(), Cow::Owned))
}

fn score(value: &str) -> Option<f64> {
    let number = |text: &str| text.parse().ok().filter(|number: &f64| number.is_finite());
    match text(value) {
        Some(text) => number(&text).or_else(|| Notation::default().parse(&text)),
        None if value == "null" => Some(NO_SCORE),
        // Adding zero makes -0 equal to 0 in every order.
        None => number(value).map(|number| number + 0.0),
    }
}

/// Visits the items of a valid array, or the members of a valid object with their keys.
fn each<'t, E>(
    value: &'t str,
    mut visit: impl FnMut(&str, &'t str) -> Result<(), E>,
) -> Result<(), E> {
    let mut outcome = Ok(());
    let visitor = Each(|key: &str, value: &'t str| {
        outcome = visit(key, value);
        outcome.is_ok()
    });
    // The parser's only complaint can be that the visit stopped early.
    let _ = serde_json::Deserializer::from_str(value).deserialize_any(visitor);
    outcome
}

/// Calls its function for as long as that returns true.
struct Each<F>(F);

impl<'t, F: FnMut(&str, &'t str) -> bool> Visitor<'t> for Each<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'t>>(mut self, mut items: A) -> Result<(), A::Error> {
        while items.next_element::<&RawValue>()?.is_some_and(|item| self.0("", item.get())) {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'t>>(mut self, mut members: A) -> Result<(), A::Error> {
        while let Some((key, value)) = members.next_entry::<&RawValue, &RawValue>()?
            && self.0(&text(key.get()).unwrap_or_default(), value.get())
        {}
        Ok(())
    }
}

/// Where a document that could not be read passes the limit on nesting, if it does.
fn too_deep_at(text: &str) -> Option<usize> {
    let mut depth = 0usize;
    text.bytes().position(|byte| {
        depth += usize::from(matches!(byte, b'[' | b'{'));
        depth = depth.saturating_sub(usize::from(matches!(byte, b']' | b'}')));
        depth > MAX_DEPTH
    })
}
