//! Reads the text of the page's controls. A message calls the control by `name`.

use std::{ops::RangeInclusive, str::FromStr};

use wordladder_core::{
    Error,
    wording::{self, grouped, quote},
};

/// The text, unless the control was left empty.
pub fn given(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

pub fn whole<T>(name: &str, text: &str, allowed: RangeInclusive<T>) -> Result<T, Error>
where
    T: FromStr + PartialOrd + ToString + Copy,
{
    text.trim().parse().ok().filter(|number| allowed.contains(number)).ok_or_else(|| {
        let [least, most] = [*allowed.start(), *allowed.end()].map(grouped);
        Error::refused(format!("{name} takes a number from {least} to {most}, not {}", quote(text)))
    })
}

pub fn range(name: &str, text: &str) -> Result<RangeInclusive<usize>, Error> {
    wording::range(text).ok_or_else(|| {
        let text = quote(text);
        Error::refused(format!("{name} takes a number or a range, such as 5 or 4-6, not {text}"))
    })
}
