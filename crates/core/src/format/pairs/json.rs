//! Pairs and puzzles in JSON: a row a line, or one document.

use std::{borrow::Cow, collections::BTreeMap};

use serde_json::{Value, value::RawValue};

use crate::{
    Error,
    format::{headings, json_error, source::Chunk},
};

/// The row that this crate writes, which is read without looking at its other keys.
#[derive(serde::Deserialize)]
pub(super) struct Ends<'a> {
    #[serde(borrow)]
    pub from: Cow<'a, str>,
    #[serde(borrow)]
    pub to: Cow<'a, str>,
    pub date: Option<Cow<'a, str>>,
}

impl<'a> Ends<'a> {
    pub fn parse(row: &'a str) -> Option<Self> {
        let own = row.starts_with('{').then(|| serde_json::from_str(row).ok()).flatten();
        own.or_else(|| Ends::of(&serde_json::from_str(row).ok()?))
    }

    /// From an array of two words, or an object whose keys could head a table of pairs.
    pub fn of(row: &Value) -> Option<Ends<'static>> {
        let text = |value: &Value| Some(Cow::Owned(value.as_str()?.to_owned()));
        let [from, to] = match row {
            Value::Array(items) => <&[Value; 2]>::try_from(&items[..]).ok()?.each_ref(),
            Value::Object(members) => {
                let keys: Vec<String> = members.keys().map(|key| headings::plain(key)).collect();
                let values: Vec<&Value> = members.values().collect();
                headings::find_ends(&keys)?.map(|index| values[index])
            }
            _ => return None,
        };
        Some(Ends { from: text(from)?, to: text(to)?, date: member(row, "date").and_then(text) })
    }
}

/// The value under the key whose plain form is `name`, unless it is null.
fn member<'a>(row: &'a Value, name: &str) -> Option<&'a Value> {
    let spelt_otherwise = || {
        let mut members = row.as_object()?.iter();
        let is_plain = |key: &str| key.bytes().all(|byte| byte.is_ascii_lowercase());
        Some(members.find(|(key, _)| !is_plain(key) && headings::plain(key) == name)?.1)
    };
    row.get(name).or_else(spelt_otherwise).filter(|value| !value.is_null())
}

/// Whether a file that starts with this line is one document, and not a row a line.
pub(super) fn starts_document(line: &str) -> bool {
    line.starts_with('[') || line == "{" || (line.starts_with('{') && wrapped_rows(line).is_some())
}

/// The text of each row of a document. A document is an array of rows, an object around one such
/// array, or a row; and several may follow each other.
pub(super) fn rows<'t>(document: Chunk<'t>) -> Result<Vec<&'t str>, Error> {
    let mut rows = Vec::new();
    for value in serde_json::Deserializer::from_str(document.text).into_iter::<&RawValue>() {
        let value = value.map_err(|error| json_error(document, &error))?.get();
        match array_of_rows(value).or_else(|| wrapped_rows(value)) {
            Some(items) => rows.extend(items),
            None => rows.push(value),
        }
    }
    Ok(rows)
}

fn array_of_rows(value: &str) -> Option<Vec<&str>> {
    value.strip_prefix('[')?.trim_start().strip_prefix(['[', '{', ']'])?;
    let items: Vec<&RawValue> = serde_json::from_str(value).ok()?;
    Some(items.into_iter().map(RawValue::get).collect())
}

fn wrapped_rows(value: &str) -> Option<Vec<&str>> {
    let members: BTreeMap<String, &RawValue> = serde_json::from_str(value).ok()?;
    let keys: Vec<String> = members.keys().map(|key| headings::plain(key)).collect();
    let arrays = members.into_values().filter_map(|member| array_of_rows(member.get()));
    let mut arrays = arrays.filter(|rows| !rows.is_empty());
    arrays.next().filter(|_| arrays.next().is_none() && headings::find_ends(&keys).is_none())
}
