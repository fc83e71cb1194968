//! Pairs as people type them, with no header to say where the words are.

use crate::format::{
    cells::{is_blank, is_quote, is_word, without_comment},
    typed::{after_marker, is_spelt, split_label},
};

/// The usual row: two ASCII words and one separator.
#[inline]
pub(super) fn plain_ends(row: &str) -> Option<[&str; 2]> {
    let bytes = row.as_bytes();
    let at = bytes.iter().position(|byte| !byte.is_ascii_alphanumeric())?;
    let is_plain = matches!(bytes[at], b' ' | b',' | b'\t' | b';')
        && (1..bytes.len() - 1).contains(&at)
        && bytes[at + 1..].iter().all(u8::is_ascii_alphanumeric);
    is_plain.then(|| [&row[..at], &row[at + 1..]])
}

/// The parts of a row between spaces, delimiters and arrows, without their quotes and without the
/// row's number or bullet.
fn pieces(row: &str) -> impl Iterator<Item = &str> {
    let row = without_comment(row).trim_start_matches(is_blank);
    let is_between = |c| is_blank(c) || matches!(c, ',' | ';' | '|' | '>' | '→' | '⇒' | '➔' | '，');
    let parts = after_marker(row).unwrap_or(row).split("->").flat_map(|part| part.split("=>"));
    let parts = parts.flat_map(move |part| part.split(is_between));
    parts.map(|part| part.trim_matches(is_quote)).filter(|part| !part.is_empty())
}

/// The words of a line after any label, where it has nothing else. Dashes may stand between them.
fn words(row: &str) -> Option<Vec<&str>> {
    let parts = pieces(split_label(row).1.trim_end().trim_end_matches('.'));
    let parts = parts.flat_map(|part| part.split(['-', '–', '—', '/']));
    let words: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
    words.iter().all(|word| is_spelt(word)).then_some(words)
}

/// The words of a line that is meant as a ladder: more than two, and at least half of them like the
/// one before. Its steps are judged later.
pub(super) fn ladder(row: &str) -> Option<Vec<&str>> {
    let words = words(row).filter(|words| words.len() > 2 && !matches!(words[..], [_, "to", _]))?;
    let are_alike = |pair: &&[&str]| {
        let [a, b] = [pair[0], pair[1]].map(str::to_lowercase);
        let shared = a.chars().filter(|&letter| b.contains(letter)).count();
        2 * shared >= a.chars().count().max(b.chars().count())
    };
    (2 * words.windows(2).filter(are_alike).count() >= words.len() - 1).then_some(words)
}

pub(super) fn two_ends(row: &str) -> Option<[&str; 2]> {
    let mut pieces = pieces(row);
    let ends = [pieces.next()?, pieces.next()?];
    pieces.next().is_none().then_some(ends)
}

pub(super) fn is_pair(row: &str) -> bool {
    two_ends(row).is_some_and(|ends| ends.into_iter().all(is_word))
}

/// A phrase, or a capitalised word, that is not words of one length between delimiters.
pub(super) fn is_title(row: &str) -> bool {
    let row = row.trim_matches(|c| is_blank(c) || matches!(c, ',' | ';' | '"'));
    let pieces: Vec<&str> = pieces(row).collect();
    let are_even = |a: &str, b: &str| a.chars().count() == b.chars().count();
    let is_uneven = pieces.iter().any(|piece| !are_even(piece, pieces[0]));
    let is_capitalised = row.starts_with(char::is_uppercase) && row.contains(char::is_lowercase);
    match pieces[..] {
        _ if row.starts_with(['{', '[']) || ladder(row).is_some() => false,
        [] | [_] => is_capitalised || row.starts_with("sep="),
        [_, _] => is_capitalised && is_uneven && !row.contains([',', ';', '\t', '|', '>', '→']),
        // A pair with something more, as in `cold to warm` and `cold warm 4`, is a bad row.
        [a, "to" | "TO" | "-" | "–", b, ..] if are_even(a, b) => false,
        [a, b, ..] if are_even(a, b) && !is_capitalised => false,
        _ => is_uneven && row.split([',', ';', '\t']).any(|cell| cell.trim().contains(' ')),
    }
}
