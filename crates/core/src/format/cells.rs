//! Rows as people type them and spreadsheets save them.

use crate::Word;

/// What Markdown puts above and below a block of code.
pub(super) const FENCE: &str = "```";

/// What stands between words that share a line, besides spaces.
pub(super) const SEPARATORS: [char; 6] = [',', ';', '\t', '|', '，', '、'];

const QUOTES: [char; 7] = ['"', '\'', '“', '”', '‘', '’', '`'];

pub(super) fn is_quote(c: char) -> bool {
    QUOTES.contains(&c)
}

/// White space, and the invisible marks that copying and joining files leave.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{1a}')
}

/// A row with nothing in it, as typed or as a spreadsheet pads it; or the rule under a header in
/// Markdown.
pub(super) fn is_empty_row(row: &str) -> bool {
    let has_only = |marks: &str| row.chars().all(|c| is_blank(c) || marks.contains(c));
    has_only(",;\"|") || (has_only("|-:+") && row.contains('|'))
}

pub(super) fn is_row(line: &str) -> bool {
    !is_empty_row(line) && !is_comment(line)
}

/// A `#` comment. A `#` that is a whole cell heads a column of row numbers. The CMU pronouncing
/// dictionary has its comments after `;;; `, and text copied from Markdown comes with its fence.
pub(super) fn is_comment(row: &str) -> bool {
    if row.starts_with(";;; ") || row.starts_with(FENCE) {
        return true;
    }
    let text = row.trim_start_matches(is_blank).trim_start_matches('"').strip_prefix('#');
    text.is_some_and(|text| !text.starts_with([',', ';', '\t', '"']) || is_empty_row(text))
}

pub(super) fn without_comment(row: &str) -> &str {
    let mut marks = row.match_indices('#').map(|(at, _)| &row[..at]);
    marks.find(|before| before.ends_with(is_blank)).unwrap_or(row)
}

/// Takes off white space, and one pair of double quotes or Markdown's marks for bold.
#[inline]
pub(super) fn tidy(cell: &str) -> &str {
    if let [first, .., last] | [first @ last] = cell.as_bytes()
        && first.is_ascii_alphanumeric()
        && last.is_ascii_alphanumeric()
    {
        return cell;
    }
    let cell = cell.trim_matches(is_blank);
    let quoted = cell.strip_prefix(['"', '“']).and_then(|cell| cell.strip_suffix(['"', '”']));
    let bold = || cell.strip_prefix("**")?.strip_suffix("**");
    quoted.or_else(bold).map_or(cell, |cell| cell.trim_matches(is_blank))
}

/// A line's one entry, without the padding of a spreadsheet.
pub(super) fn line_entry(line: &str) -> &str {
    tidy(without_comment(line).trim_matches(|c| is_blank(c) || SEPARATORS.contains(&c)))
}

pub(super) fn is_word(text: &str) -> bool {
    Word::normalize(text).is_ok()
}
