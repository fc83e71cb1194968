//! A list in JSON: an array of words, perhaps inside an object, or an object from word to number.

use serde_json::value::RawValue;

use super::{
    arrays::{self, MAX_ARRAYS, MAX_DEPTH},
    entries::Entries,
};
use crate::{
    Error,
    format::{
        chunks::Chunk,
        json::{self, each, text},
        number::Notation,
    },
    list::NO_SCORE,
    wording::quote,
};

/// An array is looked for inside this many objects.
const MAX_WRAPPERS: usize = 4;

const SHAPES: &str = "a JSON list is an array of words, or an object from word to number";

pub(super) fn read(
    document: Chunk,
    asked: Option<&str>,
    entries: &mut Entries,
) -> Result<(), Error> {
    entries.report.form = "JSON".into();
    let top: &RawValue = serde_json::from_str(document.text)
        .map_err(|error| too_deep(document).unwrap_or_else(|| json::error(document, &error)))?;
    let (top, mut found) = (top.get(), Vec::new());
    let fault = |value: &str, cause: &str| {
        let line = document.line_at(document.offset_of(value));
        too_deep(document)
            .unwrap_or_else(|| Error::at(line, format!("{cause} ({}): {SHAPES}", quote(value))))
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

fn score(value: &str) -> Option<f64> {
    let number = |text: &str| text.parse().ok().filter(|number: &f64| number.is_finite());
    match text(value) {
        Some(text) => number(&text).or_else(|| Notation::default().parse(&text)),
        None if value == "null" => Some(NO_SCORE),
        // Adding zero makes -0 equal to 0 in every order.
        None => number(value).map(|number| number + 0.0),
    }
}

/// The error for a document that could not be read, if it passes the limit on nesting.
fn too_deep(document: Chunk) -> Option<Error> {
    let mut depth = 0usize;
    let at = document.text.bytes().position(|byte| {
        depth += usize::from(matches!(byte, b'[' | b'{'));
        depth = depth.saturating_sub(usize::from(matches!(byte, b']' | b'}')));
        depth > MAX_DEPTH
    })?;
    let cause = format!("JSON is nested past the limit of {MAX_DEPTH} levels: {SHAPES}");
    Some(Error::at(document.line_at(at), cause))
}
