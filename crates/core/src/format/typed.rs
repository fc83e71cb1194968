//! Lines of words as people type them, with labels, numbers and bullets before the words.

use std::borrow::Cow;

use super::cells::{SEPARATORS, is_blank, is_quote, is_word, tidy, without_comment};

const BULLETS: &str = "•·‣◦▪▫■□●○☐✓✔➢➤★\u{f0b7}\u{f0a7}";
pub(super) const DASHES: [&str; 3] = [" - ", " – ", " — "];

/// What follows the number or the bullet that starts a text, as in `1.rain`, `(2) day` or `- play`.
pub(super) fn after_marker(text: &str) -> Option<&str> {
    if matches!(text.as_bytes(), [first, next, ..] if first.is_ascii_alphabetic() && !b").".contains(next))
    {
        return None;
    }
    let inner = text.strip_prefix('(').unwrap_or(text);
    let digits = inner.bytes().take(5).take_while(u8::is_ascii_digit).count();
    let rest = match digits {
        1..=4 => inner[digits..].strip_prefix(['.', ')', '．', '、']),
        _ => text.strip_prefix(|c| BULLETS.contains(c)).or_else(|| {
            // With no space, `-ing` is a suffix.
            let lettered = || inner.strip_prefix(char::is_alphabetic)?.strip_prefix([')', '.']);
            let rest = text.strip_prefix(['-', '–', '—', '*', '+']).or_else(lettered);
            rest.filter(|rest| rest.starts_with(is_blank))
        }),
    };
    let rest = rest?.trim_start_matches(is_blank);
    rest.starts_with(|c: char| c.is_alphabetic() || is_quote(c) || c == '*').then_some(rest)
}

/// The line with a comma in place of each number and bullet. A dash is a bullet only at the start.
pub(super) fn unmarked(line: &str) -> Cow<'_, str> {
    let (mut plain, mut rest) = (String::new(), line.trim_start_matches(is_blank));
    let mut from = 0;
    loop {
        let is_bullet = from == 0 || !rest[from..].starts_with(['-', '–', '—']);
        if let Some(after) = after_marker(&rest[from..]).filter(|_| is_bullet) {
            plain.extend([&rest[..from], ","]);
            (rest, from) = (after, 0);
        }
        let mut chars = rest[from..].char_indices();
        match chars.find(|&(_, c)| is_blank(c) || SEPARATORS.contains(&c)) {
            Some((at, c)) => from += at + c.len_utf8(),
            None if plain.is_empty() => return line.into(),
            None => return (plain + rest).into(),
        }
    }
}

/// Takes `Week 3:`, `WORDS =` or `Spelling words -` off the front of a line of words. In
/// `rain - paint`, the dash only stands between words.
pub(super) fn split_label(line: &str) -> (&str, &str) {
    let at_dash = || {
        line.contains(' ').then_some(())?;
        let (label, words) = DASHES.iter().find_map(|dash| line.split_once(dash))?;
        let is_set_off = words.contains(SEPARATORS) || label.trim().contains(is_blank);
        (is_set_off && !DASHES.iter().any(|dash| words.contains(dash))).then_some((label, words))
    };
    let split = line.split_once([':', '：', '=']).filter(|(_, rest)| !rest.starts_with('>'));
    let split = split.or_else(at_dash);
    let split = split.filter(|(label, _)| !label.contains(SEPARATORS) && !label.contains('#'));
    split.map_or(("", line), |(label, words)| (tidy(label), words))
}

/// The entries of a line that has lost its label and its numbers.
pub(super) fn word_entries(line: &str, by_spaces: bool) -> impl Iterator<Item = &str> {
    let pieces =
        without_comment(line).split(move |c| SEPARATORS.contains(&c) || (by_spaces && is_blank(c)));
    // A slash parts words, but not the numbers of a date.
    let pieces = pieces.flat_map(|piece| {
        let has_letters = piece.contains(char::is_alphabetic);
        piece.split(move |c| c == '/' && has_letters)
    });
    let entries = pieces.map(|piece| {
        let piece =
            piece.trim_matches(|c| is_blank(c) || "[](){}".contains(c)).trim_end_matches('.');
        piece
            .strip_prefix(is_quote)
            .and_then(|inner| inner.strip_suffix(is_quote))
            .unwrap_or(tidy(piece))
    });
    entries.filter(|entry| !matches!(*entry, "" | "-" | "–" | "—"))
}

/// The entries of a box into which words were typed or pasted, without their labels, numbers,
/// bullets, quotes and brackets. Some may still be no words.
///
/// ```
/// # use wordladder_core::front_end::typed_entries;
/// assert_eq!(typed_entries("Week 3: 1. rain 2. day\n[\"play\",\"it's\"]"), ["rain", "day", "play", "it's"]);
/// ```
pub fn typed_entries(text: &str) -> Vec<String> {
    let entries = |line| -> Vec<String> {
        word_entries(&unmarked(split_label(line).1), true).map(Into::into).collect()
    };
    text.lines().flat_map(entries).collect()
}

/// A word with a letter in it, and so no mere number.
pub(super) fn is_spelt(text: &str) -> bool {
    is_word(text) && text.contains(char::is_alphabetic)
}

/// Whether a line is nothing but words that each have their own number or bullet.
pub(super) fn is_marked(line: &str) -> bool {
    let line = line.trim_matches(|c| is_blank(c) || SEPARATORS.contains(&c));
    if after_marker(line).is_none() {
        return false;
    }
    let plain = unmarked(line);
    let entries = || word_entries(&plain, false);
    let markers = plain.matches(',').count() - line.matches(',').count();
    entries().count() == markers && entries().all(|it| !it.contains(is_blank))
}
