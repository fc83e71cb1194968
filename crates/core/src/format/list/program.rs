//! Words in the arrays of a program in JavaScript, TypeScript or Python, as games keep them.
//!
//! The three share what matters here: comments, strings and brackets. A string counts where it is
//! an item of an array, or of Python's tuple or set, and nowhere else.

use std::borrow::Cow;

use hashbrown::HashSet;

use super::{
    arrays::{self, MAX_ARRAYS, MAX_DEPTH},
    entries::Entries,
};
use crate::{
    Error, Note, Remedy, Setting,
    format::{
        cells::{FENCE, is_blank},
        chunks::Chunk,
    },
    wording::quote,
};

/// After any other name, a bracket opens an index or a call.
const KEYWORDS: [&str; 6] = ["default", "return", "yield", "in", "of", "else"];

/// Which marks start a comment.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Language {
    JavaScript,
    Python,
    Unknown,
}

/// The line of the first array that the text assigns, exports or starts a line with.
pub(super) fn first_array(text: Chunk) -> Option<u64> {
    let mut first = None;
    let _ = items(text, Language::Unknown, |array, _| {
        first = first.or(array.is_declared.then_some(array.start));
    });
    first.map(|start| text.line_at(start))
}

pub(super) fn read(
    program: Chunk,
    language: Language,
    asked: Option<&str>,
    entries: &mut Entries,
) -> Result<(), Error> {
    let (mut names, mut starts) = (Vec::<String>::new(), Vec::new());
    items(program, language, |array, _| {
        if names.len() < MAX_ARRAYS && !starts.iter().rev().any(|&start| start == array.start) {
            let line = || format!("line {}", program.line_at(array.start));
            names.push(if array.name.is_empty() { line() } else { array.name.into() });
            starts.push(array.start);
        }
    })?;
    entries.report.form = match &names[..] {
        [] => {
            let remedy = Remedy::setting_to(Setting::ListFormat, "words");
            let note = Note::new("this program has no array of quoted words");
            return Err(note.remedy(remedy.detail("to read it as plain text")).into());
        }
        [name] => format!("a program, words in {}", quote(name)),
        _ => "a program's arrays".into(),
    };
    let chosen = asked.map(|asked| arrays::chosen(&names, asked)).transpose()?;
    if chosen.is_none() && names.len() > 1 {
        entries.note(arrays::several("the words of several arrays were read", &names));
    }
    let chosen: Option<HashSet<usize>> =
        chosen.map(|indexes| indexes.into_iter().map(|index| starts[index]).collect());
    items(program, language, |array, item| {
        if chosen.as_ref().is_none_or(|chosen| chosen.contains(&array.start)) {
            entries.add(unescaped(item).trim(), None);
        }
    })
}

/// An array that is no item of another.
#[derive(Clone, Copy)]
struct Array<'t> {
    name: &'t str,
    start: usize,
    is_declared: bool,
}

/// A bracket that is still open.
struct Open<'t> {
    bracket: u8,
    start: usize,
    /// The array that its items belong to, unless it opens an index or a call.
    array: Option<Array<'t>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Token<'t> {
    Name(&'t str),
    /// As it is written between its quotes.
    Text(&'t str),
    Mark(u8),
}

/// Visits each string that is an item.
fn items<'t>(
    program: Chunk<'t>,
    language: Language,
    mut visit: impl FnMut(Array<'t>, &'t str),
) -> Result<(), Error> {
    use Token::{Mark, Name, Text};
    let mut lexer = Lexer { text: program.text, at: 0, language };
    let mut open: Vec<Open> = Vec::new();
    // The two tokens before this one, and the name that the statement or the key gives.
    let (mut earlier, mut last, mut name) = (Mark(b';'), Mark(b';'), "");
    let (mut is_named, mut is_assigned) = (false, false);
    while let Some((token, starts_line)) = lexer.next(last) {
        if let (Text(item), Some(&Open { bracket, array: Some(array), .. })) = (last, open.last()) {
            let is_first = earlier == Mark(bracket);
            let is_last = matches!(token, Mark(b']' | b')' | b'}'));
            // Two strings side by side have lost the comma between them.
            let is_item = (is_first || matches!(earlier, Mark(b',') | Text(_)))
                && (is_last || matches!(token, Mark(b',') | Text(_)));
            if is_item && !(is_first && is_last && bracket != b'[') {
                visit(array, item);
            }
        }
        is_named &= !starts_line;
        match (token, last) {
            (Mark(b':' | b'='), Name(given) | Text(given)) if !is_named => {
                (name, is_named) = (given, true);
            }
            (Mark(b',' | b';' | b'{'), _) => is_named = false,
            _ => {}
        }
        match token {
            Mark(b'=') => is_assigned = true,
            Mark(b';') => (name, is_assigned) = ("", false),
            Name(_) if starts_line && open.is_empty() => (name, is_assigned) = ("", false),
            Mark(bracket @ (b'[' | b'(' | b'{')) => {
                let follows_value = match last {
                    Name(name) => !KEYWORDS.contains(&name),
                    other => matches!(other, Text(_) | Mark(b']' | b')' | b'.')),
                };
                let start = lexer.at - 1;
                let is_declared = is_assigned || starts_line || last == Name("default");
                let outer = open.last().filter(|_| matches!(last, Mark(b'[' | b'(' | b',')));
                let array = outer.and_then(|outer| outer.array);
                let array = array.unwrap_or(Array { name, start, is_declared });
                open.push(Open {
                    bracket,
                    start,
                    array: (starts_line || !follows_value).then_some(array),
                });
                if open.len() > MAX_DEPTH {
                    let cause = format!("brackets are nested past the limit of {MAX_DEPTH} levels");
                    return Err(Error::at(program.line_at(start), cause));
                }
            }
            Mark(b']' | b')' | b'}') => drop(open.pop()),
            _ => {}
        }
        (earlier, last) = (last, token);
    }
    match open.iter().find(|open| open.bracket == b'[' && open.array.is_some()) {
        Some(open) => Err(Error::at(
            program.line_at(open.start),
            "the array that starts here has no closing bracket: give all of it",
        )),
        None => Ok(()),
    }
}

struct Lexer<'t> {
    text: &'t str,
    at: usize,
    language: Language,
}

impl<'t> Lexer<'t> {
    /// The token after `last`, and whether it is the first on its line.
    fn next(&mut self, last: Token) -> Option<(Token<'t>, bool)> {
        let mut starts_line = self.at == 0;
        let (may_be_js, may_be_python) =
            (self.language != Language::Python, self.language != Language::JavaScript);
        loop {
            let rest = &self.text[self.at..];
            let first = rest.chars().next()?;
            let before = |end: &str| rest.find(end).unwrap_or(rest.len());
            let (length, token) = match first {
                _ if is_blank(first) => (first.len_utf8(), None),
                '`' if rest.starts_with(FENCE) => (before("\n"), None),
                '#' if may_be_python => (before("\n"), None),
                '/' if may_be_js && rest.starts_with("//") => (before("\n"), None),
                '/' if may_be_js && rest.starts_with("/*") => {
                    ((before("*/") + 2).min(rest.len()), None)
                }
                // Where a value must come, a slash opens a regular expression.
                '/' if matches!(last, Token::Mark(b'(' | b'=' | b',' | b':'))
                    && let Some((length, _)) = string(rest) =>
                {
                    (length, Some(Token::Name("")))
                }
                '"' | '\'' | '`' | '“' | '‘' if let Some((length, text)) = string(rest) => {
                    (length, Some(Token::Text(text)))
                }
                _ if is_in_name(first) => {
                    let name = &rest[..rest.find(|c| !is_in_name(c)).unwrap_or(rest.len())];
                    let is_prefix = matches!(name, "u" | "r") && rest[1..].starts_with(['"', '\'']);
                    (name.len(), (!is_prefix).then_some(Token::Name(name)))
                }
                _ => (first.len_utf8(), Some(Token::Mark(rest.as_bytes()[0]))),
            };
            starts_line |= first == '\n';
            self.at += length;
            if let Some(token) = token {
                return Some((token, starts_line));
            }
        }
    }
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '$')
}

/// The length of the string that starts `text`, and what is inside its quotes. A quote that its
/// line does not close is an apostrophe in prose. Web pages curl the quotes of code.
fn string(text: &str) -> Option<(usize, &str)> {
    let triple = ["\"\"\"", "'''"].into_iter().find(|quotes| text.starts_with(quotes));
    let open = triple.unwrap_or(&text[..text.ceil_char_boundary(1)]);
    let close = match open {
        "“" => "”",
        "‘" => "’",
        same => same,
    };
    let (inside, spans_lines) = (&text[open.len()..], triple.is_some() || open == "`");
    let mut chars = inside.char_indices();
    while let Some((at, c)) = chars.next() {
        match c {
            '\\' => drop(chars.next()),
            '\n' if !spans_lines => break,
            _ if inside[at..].starts_with(close) => {
                return Some((open.len() + at + close.len(), &inside[..at]));
            }
            _ if inside[at..].starts_with(open) => break,
            _ => {}
        }
    }
    None
}

/// Undoes the escapes that can stand for a letter. Any other is left, so that its item is no word.
fn unescaped(item: &str) -> Cow<'_, str> {
    let Some((start, escaped)) = item.split_once('\\') else { return item.into() };
    let letter = |piece: &'_ str| {
        let (digits, rest) = match piece.split_at_checked(1)? {
            ("u", rest) if rest.starts_with('{') => rest[1..].split_once('}')?,
            ("x", rest) => rest.split_at_checked(2)?,
            ("u", rest) => rest.split_at_checked(4)?,
            ("U", rest) => rest.split_at_checked(8)?,
            _ => return None,
        };
        Some(format!("{}{rest}", char::from_u32(u32::from_str_radix(digits, 16).ok()?)?))
    };
    let rest: Option<String> = escaped.split('\\').map(letter).collect();
    rest.map_or(item.into(), |rest| format!("{start}{rest}").into())
}
