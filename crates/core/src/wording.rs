//! Small pieces of text, so that every front end writes and reads them alike.

use std::ops::{Deref, RangeInclusive};

/// Reads a number from 1, or a range from low to high such as `5-6`.
pub fn range(text: &str) -> Option<RangeInclusive<usize>> {
    let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    // Not `usize`, whose range differs between platforms.
    match [least, most].map(|end| end.trim().parse::<u32>()) {
        [Ok(least @ 1..), Ok(most)] if least <= most => Some(least as usize..=most as usize),
        _ => None,
    }
}

/// Quotes a user's text for a message: short, and with nothing that a terminal would act on.
pub fn quote(text: &str) -> String {
    const SHOWN: usize = 40;
    let shown: String = text.chars().take(SHOWN).collect();
    let cut = if shown.len() < text.len() { "…" } else { "" };
    let escaped = shown.escape_debug().to_string().replace("\\'", "'").replace("\\\"", "\"");
    format!("“{escaped}{cut}”")
}

/// Counts a noun that takes a plain `s`, with thousands grouped: "1 step", "1,200 words".
pub fn counted(number: impl ToString, noun: &str) -> String {
    let digits = number.to_string();
    format!("{} {noun}{}", grouped(&digits), if digits == "1" { "" } else { "s" })
}

/// Writes a whole number with commas between its thousands.
pub fn grouped(number: impl ToString) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

/// Whether a spreadsheet would run the text as a formula, once any `'` before it were gone.
fn is_like_formula(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// Text for a spreadsheet's cell: a `'` in front keeps it from being a formula.
pub fn guarded(text: &str) -> std::borrow::Cow<'_, str> {
    let is_number = |digits: &str| {
        digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
            && text.parse::<f64>().is_ok()
    };
    let is_negative = text.strip_prefix('-').is_some_and(is_number);
    if is_like_formula(text) && !is_negative { format!("'{text}").into() } else { text.into() }
}

/// The text that [`guarded`] made this cell of.
pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| is_like_formula(text)).unwrap_or(cell)
}

/// The first twenty different words with commas between, and how many more there are. `None`
/// where there is none.
pub(crate) fn listed<'w, W: Deref<Target = str> + 'w>(
    words: impl IntoIterator<Item = &'w W>,
) -> Option<String> {
    const SHOWN: usize = 20;
    let mut seen = hashbrown::HashSet::new();
    let words: Vec<&str> =
        words.into_iter().map(W::deref).filter(|&word| seen.insert(word)).collect();
    match words.split_at_checked(SHOWN) {
        Some((shown, more @ [_, ..])) => {
            Some(format!("{} and {} more", shown.join(", "), grouped(more.len())))
        }
        _ => (!words.is_empty()).then(|| words.join(", ")),
    }
}
