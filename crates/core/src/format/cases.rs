//! LeetCode cases as people paste them: the judge's three raw lines, or the statement's
//! assignments with any prose around them.

use super::{
    cells::{is_blank, is_quote, is_word},
    chunks::Chunk,
    source::Source,
};
use crate::{Error, Word, WordList, list::Builder, wording::quote};

/// The names of a case's three parts in problem 127, in 433, and in 433's older statement.
const NAMES: [[&str; 3]; 3] = [
    ["beginWord", "endWord", "wordList"],
    ["startGene", "endGene", "bank"],
    ["start", "end", "bank"],
];

const EXAMPLE: &str = r#"beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","cog"]"#;

/// One pasted case.
#[derive(Debug)]
#[non_exhaustive]
pub struct Case {
    /// The first word.
    pub from: Word,
    /// The last word.
    pub to: Word,
    /// The words that may be used.
    pub list: WordList,
    /// Whether the case has the names of problem 433.
    pub is_gene: bool,
}

/// The cases of a file, in order. It ends after an error, and a file with no case is one.
pub struct Cases {
    text: String,
    at: usize,
    has_case: bool,
    has_ended: bool,
}

impl Cases {
    /// Reads the stream to its end.
    pub fn read(source: Source) -> Result<Self, Error> {
        Ok(Self::of(source.chunks()?.rest()?))
    }

    pub(super) fn of(text: String) -> Self {
        Self { text, at: 0, has_case: false, has_ended: false }
    }
}

impl Iterator for Cases {
    type Item = Result<Case, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        let mut parser = Parser { text: &self.text, at: self.at };
        let next = parser.case().transpose();
        (self.at, self.has_ended) = (parser.at, !matches!(next, Some(Ok(_))));
        let no_case = || Err(Error::refused(format!("found no case: paste one such as {EXAMPLE}")));
        next.or_else(|| (!self.has_case).then(no_case)).inspect(|_| self.has_case = true)
    }
}

#[derive(Clone, Copy)]
struct Parser<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn take_while(&mut self, keeps: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|c| !keeps(c)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    fn eat(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        self.rest().chars().next().filter(|&c| wanted(c)).map(|c| self.at += c.len_utf8()).is_some()
    }

    /// Backslashes and stars come from Markdown.
    fn skip_blanks(&mut self) {
        self.take_while(|c| is_blank(c) || matches!(c, '\\' | '*'));
    }

    fn error(&self, message: String) -> Error {
        Error::at(Chunk::whole(self.text).line_at(self.at), message)
    }

    fn case(&mut self) -> Result<Option<Case>, Error> {
        let (mut ends, mut list) = ([None, None], None);
        let (mut first, mut names) = (None, NAMES[0]);
        loop {
            let is_line_start = self.at == 0 || self.text[..self.at].ends_with('\n');
            if is_line_start
                && first.is_none()
                && let Some(case) = self.raw_case()?
            {
                return Ok(Some(case));
            }
            self.take_while(|c| c != '\n' && !c.is_ascii_alphabetic());
            let here = *self;
            if self.eat(|c| c == '\n') {
                continue;
            }
            let name = self.take_while(|c| c.is_ascii_alphanumeric() || c == '_').replace('_', "");
            let is_named = |names: &[&str; 3]| {
                names.iter().position(|known| known.eq_ignore_ascii_case(&name))
            };
            let part = NAMES.iter().find_map(|names| Some((names, is_named(names)?)));
            let has = [ends[0].is_some(), ends[1].is_some(), list.is_some()];
            let part = part.filter(|_| self.eat_assignment());
            if name.is_empty() || part.is_some_and(|(_, part)| has[part]) {
                let Some(first) = first else { return Ok(None) };
                let missing = names[has.iter().position(|has| !has).unwrap_or_default()];
                return Err(Self::error(
                    &first,
                    format!("the case that starts here has no {missing}: paste all of it"),
                ));
            }
            let Some((&its_names, part)) = part else { continue };
            if first.is_none() {
                (first, names) = (Some(here), its_names);
            }
            match ends.get_mut(part) {
                Some(end) => *end = Some(self.word()?),
                None => list = Some(self.list()?),
            }
            if let [Some(from), Some(to)] = &ends
                && let Some(list) = list.take()
            {
                return Ok(Some(Case {
                    from: from.clone(),
                    to: to.clone(),
                    list,
                    is_gene: names != NAMES[0],
                }));
            }
        }
    }

    /// After a name: `=`, or a colon before a quote or a bracket. `==` is prose.
    fn eat_assignment(&mut self) -> bool {
        let mut ahead = *self;
        ahead.eat(is_quote);
        ahead.skip_blanks();
        let is_equals = ahead.eat(|c| matches!(c, '=' | '＝'));
        let is_colon = !is_equals && ahead.eat(|c| matches!(c, ':' | '：'));
        ahead.skip_blanks();
        let is_assignment = match ahead.rest().chars().next() {
            Some('=') => false,
            next => is_equals || (is_colon && next.is_some_and(|c| is_quote(c) || c == '[')),
        };
        if is_assignment {
            *self = ahead;
        }
        is_assignment
    }

    /// Two lines of a word each, and then a list.
    fn raw_case(&mut self) -> Result<Option<Case>, Error> {
        let mut ahead = *self;
        ahead.take_while(|c| c != '\n' && is_blank(c));
        let start = ahead;
        let is_quoted = ahead.rest().starts_with(is_quote);
        let Some(from) = ahead.lone_word() else { return Ok(None) };
        let to = ahead.lone_word();
        // The list of problem 126's output starts with two brackets.
        let is_list =
            ahead.rest().strip_prefix('[').is_some_and(|rest| !rest.trim_start().starts_with('['));
        let is_label = |word: &str| {
            !is_quoted && (word.eq_ignore_ascii_case("expected") || word.starts_with("预期"))
        };
        match to {
            Some(to) if is_list && !is_label(to) => {
                let [from, to] = [from, to].map(|word| word.parse().map_err(|e: Error| start.error(e.to_string())));
                *self = ahead;
                Ok(Some(Case { from: from?, to: to?, list: self.list()?, is_gene: false }))
            }
            _ if is_quoted => Err(start.error(
                "a raw case is three lines: the first word, the last word, and the list in brackets".into(),
            )),
            _ => Ok(None),
        }
    }

    /// A line that is one word, or anything in one pair of quotes. Blank lines after it are passed.
    fn lone_word(&mut self) -> Option<&'a str> {
        let mut ahead = *self;
        let line = ahead.take_while(|c| c != '\n').trim_end_matches(|c| is_blank(c) || c == ',');
        let quoted = line.strip_prefix(is_quote).and_then(|line| line.strip_suffix(is_quote));
        let word = quoted
            .filter(|inner| !inner.contains(is_quote))
            .or(Some(line).filter(|line| is_word(line)))?;
        ahead.skip_blanks();
        *self = ahead;
        Some(word)
    }

    fn entry(&mut self) -> Result<&'a str, Error> {
        if !self.eat(is_quote) {
            return Ok(self.take_while(|c| !is_blank(c) && !",，;]\\".contains(c)));
        }
        let entry = self.take_while(|c| !is_quote(c) && c != '\n');
        match self.eat(is_quote) {
            true => Ok(entry.trim_end_matches('\\').trim()),
            false => Err(self.error(format!("the quote before {} is never closed", quote(entry)))),
        }
    }

    fn word(&mut self) -> Result<Word, Error> {
        self.entry()?.parse().map_err(|error: Error| self.error(error.to_string()))
    }

    fn list(&mut self) -> Result<WordList, Error> {
        let start = *self;
        if !self.eat(|c| c == '[') {
            return Err(
                self.error(r#"the list must stand in brackets, as in ["hot","dot"]"#.into())
            );
        }
        let mut builder = Builder::default();
        loop {
            self.take_while(|c| is_blank(c) || ",，;\\".contains(c));
            if self.eat(|c| c == ']') {
                return Ok(builder.finish());
            }
            if self.rest().is_empty() {
                return Err(start.error(
                    "the list that starts here has no closing bracket: paste all of it".into(),
                ));
            }
            let entry = self.entry()?;
            if builder.push(entry, None, |_| true).is_err() {
                let cause =
                    entry.parse::<Word>().err().map(|error| error.to_string()).unwrap_or_default();
                return Err(self.error(format!("in the list, {cause}")));
            }
        }
    }
}
