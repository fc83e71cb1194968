//! Fills a request by the names of its settings, so that a front end needs no code for each.
//!
//! A setting has one name, which is that of its field: `start_date` is `--start-date` to the
//! command and `startDate` to JavaScript. Its value may be written as people type it, so a range is
//! `5`, `"5-6"` or `[5, 6]`, and several names are a list or have commas between them.

use std::{ops::RangeInclusive, str::FromStr};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{DeserializeOwned, Error as _, Unexpected},
};
use serde_json::{Map, Value};

use crate::wording;

/// Why settings do not make a request.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{name}`: {cause}")]
#[non_exhaustive]
pub struct BadSetting {
    /// The setting at fault.
    pub name: String,
    /// What is wrong with it.
    pub cause: String,
    /// Whether no setting has that name or takes that type, as against that value.
    pub is_misuse: bool,
}

/// The request that has these settings. A null leaves a setting at its default.
///
/// ```
/// # use wordladder_core::{PuzzleRequest, settings};
/// let given = serde_json::from_str(r#"{"steps": "5-6", "difficulty": ["easy", "hard"]}"#)?;
/// let request: PuzzleRequest = settings::fill(given)?;
/// assert_eq!(request.steps, Some(5..=6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn fill<T: DeserializeOwned>(mut settings: Map<String, Value>) -> Result<T, BadSetting> {
    settings.retain(|_, value| !value.is_null());
    let whole = match T::deserialize(&settings) {
        Ok(request) => return Ok(request),
        Err(error) => error.to_string(),
    };
    // serde does not say which field failed, so each is tried by itself.
    let is_at_fault = |(name, value): &(String, Value)| {
        let mut alone = Map::new();
        alone.insert(name.clone(), value.clone());
        T::deserialize(&alone).is_err_and(|error| error.to_string() == whole)
    };
    let name = settings.into_iter().find(is_at_fault).unwrap_or_default().0;
    let is_unknown = whole.starts_with("unknown field");
    let is_misuse = is_unknown || whole.starts_with("invalid type");
    let cause = if is_unknown { "there is no such setting".into() } else { whole };
    Err(BadSetting { name, cause, is_misuse })
}

/// The name of each setting that a request has.
pub fn names<T: Default + Serialize>() -> Vec<String> {
    match serde_json::to_value(T::default()) {
        Ok(Value::Object(settings)) => settings.into_iter().map(|(name, _)| name).collect(),
        _ => Vec::new(),
    }
}

fn wrong_type<E: serde::de::Error>(found: &Value, expected: &str) -> E {
    E::invalid_type(Unexpected::Other(&wording::quote(&found.to_string())), &expected)
}

/// One name, or several with commas between or in a list.
pub(crate) fn joined<'de, D: Deserializer<'de>>(given: D) -> Result<String, D::Error> {
    match Value::deserialize(given)? {
        Value::String(text) => Ok(text),
        list @ Value::Array(_) => {
            Vec::<String>::deserialize(list).map(|names| names.join(",")).map_err(D::Error::custom)
        }
        other => Err(wrong_type(&other, "a name or a list of names")),
    }
}

/// For an `Option<String>` that holds names with commas between.
pub(crate) fn some_joined<'de, D: Deserializer<'de>>(given: D) -> Result<Option<String>, D::Error> {
    joined(given).map(Some)
}

/// For a `Vec` of anything that parses from a name.
pub(crate) fn several<'de, D, T>(given: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: std::fmt::Display>,
{
    let names = joined(given)?;
    let names = names.split(',').map(str::trim).filter(|name| !name.is_empty());
    names.map(|name| name.parse().map_err(D::Error::custom)).collect()
}

/// For a whole number, which may come as digits, since JavaScript has none of 64 bits.
pub(crate) fn whole<'de, D: Deserializer<'de>>(given: D) -> Result<u64, D::Error> {
    match Value::deserialize(given)? {
        Value::String(text) if let Ok(number) = text.trim().parse() => Ok(number),
        Value::Number(number) if number.is_i64() || number.is_u64() => {
            number.as_u64().ok_or_else(|| D::Error::custom("give a number of 0 or more"))
        }
        other => Err(wrong_type(&other, "a whole number")),
    }
}

/// For an `Option<usize>` that counts from 1.
pub(crate) fn positive<'de, D: Deserializer<'de>>(given: D) -> Result<Option<usize>, D::Error> {
    match usize::try_from(whole(given)?) {
        Ok(0) => Err(D::Error::custom("give a number of 1 or more")),
        number => Ok(Some(number.unwrap_or(usize::MAX))),
    }
}

/// For an `Option<RangeInclusive<usize>>`.
pub(crate) fn range<'de, D: Deserializer<'de>>(
    given: D,
) -> Result<Option<RangeInclusive<usize>>, D::Error> {
    let text = match Value::deserialize(given)? {
        Value::String(text) => text,
        Value::Number(number) if !number.is_f64() => number.to_string(),
        Value::Array(ends) => {
            // A program says "no bound" with its own greatest integer, such as `sys.maxsize`.
            let end = |end: &Value| match end.as_u64() {
                Some(number) => number.min(u32::MAX.into()).to_string(),
                None => end.to_string(),
            };
            ends.iter().map(end).collect::<Vec<_>>().join("-")
        }
        // As serde writes a range.
        ends @ Value::Object(_) => format!("{}-{}", ends["start"], ends["end"]),
        other => return Err(wrong_type(&other, "a number or a range")),
    };
    wording::range(&text).map(Some).ok_or_else(|| {
        let text = wording::quote(&text);
        D::Error::custom(format!("give a number from 1, or the least and the greatest, not {text}"))
    })
}

/// For a setting that holds a file's content: a request is serialized only for its names.
pub(crate) fn unwritten<T, S: Serializer>(_: &T, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_none()
}
