//! The entries of a line, where a list has no columns.

use crate::format::cells::{is_blank, is_quote, tidy, without_comment};

/// What stands between words that share a line, besides spaces.
pub(super) const SEPARATORS: [char; 6] = [',', ';', '\t', '|', '，', '、'];

/// The entry of a line in a list that has a word a line.
pub(super) fn line_entry(line: &str) -> &str {
    tidy(without_comment(line).trim_matches(|c| is_blank(c) || SEPARATORS.contains(&c)))
}

/// Takes `Week 3:` or `WORDS =` off the front of a line of words.
pub(super) fn split_label(line: &str) -> (&str, &str) {
    let split = line.split_once([':', '：', '=']);
    let split = split.filter(|(label, _)| !label.contains(SEPARATORS) && !label.contains('#'));
    split.map_or(("", line), |(label, words)| (tidy(label), words))
}

pub(super) fn word_entries(line: &str, by_spaces: bool) -> impl Iterator<Item = &str> {
    let pieces =
        without_comment(line).split(move |c| SEPARATORS.contains(&c) || (by_spaces && is_blank(c)));
    pieces.map(|piece| {
        let piece =
            piece.trim_matches(|c| is_blank(c) || "[](){}".contains(c)).trim_end_matches('.');
        piece.strip_prefix(is_quote).and_then(|inner| inner.strip_suffix(is_quote)).unwrap_or(piece)
    })
}
