//! Picks a table's column of words and its column of scores, and takes the entries from them.

use hashbrown::HashSet;

use super::entries::{Entries, Skip, dropped};
use crate::{
    Error, Note, Remedy, Setting,
    format::{
        cells::{is_word, line_entry},
        chunks::Chunk,
        headings,
        number::{Notation, is_number},
        records::{Record, SPACE},
        shape::{Shape, column, is_numeric},
        table::{ABSENT, Table},
        typed::{after_marker, is_spelt},
    },
    list::NO_SCORE,
    wording::quote,
};

pub(super) struct Columns {
    pub table: Table,
    scores: Option<Scores>,
    /// The scores' sum so far under the header of this line. It tells a spreadsheet's row of
    /// totals from the word `total`.
    sum: (f64, u64),
    pub description: String,
}

#[derive(Clone, Copy)]
struct Scores {
    are_ranks: bool,
    notation: Notation,
}

impl Columns {
    pub fn pick(shape: &Shape, is_spreadsheet: bool, entries: &mut Entries) -> Result<Self, Error> {
        let named = shape.named.first().copied();
        let words = match entries.options.column.as_deref().map(|it| it.trim().to_lowercase()) {
            Some(asked) => {
                let by_number = asked.parse().ok().filter(|n| (1..=shape.width()).contains(n));
                let by_name = named.filter(|&at| shape.heading(at).to_lowercase() == asked);
                by_number.map(|number| number - 1).or(by_name).ok_or_else(|| {
                    let (asked, all) = (quote(&asked), names(shape, 0..shape.width()));
                    Note::new(format!("there is no column {asked}; the columns are {all}"))
                        .remedy(Remedy::using(Setting::Column).detail("with one of them"))
                })?
            }
            None => named.map_or_else(|| only_words(shape), Ok)?,
        };
        let numeric: Vec<_> =
            (0..shape.width()).filter(|&at| is_numeric(&shape.rows, at)).collect();
        // A header that says "word" is beyond doubt over scores, in a spreadsheet or in Markdown.
        let is_certain =
            named.is_some() && (is_spreadsheet || !numeric.is_empty() || shape.delimiter == b'|');
        if let Some(row) =
            shape.header.as_ref().filter(|row| is_word(row.get(words)) && !is_certain)
        {
            entries.note(dropped(row.line, row.text, "a header"));
        }
        let delimiter = match shape.delimiter {
            b'\t' => "tabs".into(),
            SPACE => "spaces".into(),
            other => format!("“{}”", char::from(other)),
        };
        let mut description =
            format!("a table split at {delimiter}, words in column {}", names(shape, [words]));
        let scores = scores(shape, numeric.iter().copied().filter(|&at| at != words), entries);
        if let Some((at, Scores { are_ranks, .. })) = scores {
            let kind = if are_ranks { "ranks" } else { "scores" };
            description += &format!(", {kind} in column {}", names(shape, [at]));
        }
        let (at, scores) = scores.unzip();
        let table =
            Table::new(shape.delimiter, shape.header.as_ref(), &[words], &[at.unwrap_or(ABSENT)]);
        Ok(Self { table, scores, sum: (0.0, 0), description })
    }

    /// Returns how many bytes at the chunk's end must come again with the next.
    pub fn read(&mut self, chunk: Chunk, entries: &mut Entries) -> Result<usize, Error> {
        self.table.read(chunk, |table, row| {
            let (word, text) = (row.get(table.columns[0]), row.text);
            if word.is_empty() {
                if is_spelt(line_entry(text)) {
                    let why = format!("column {} is empty", table.columns[0] + 1);
                    let remedy = || Remedy::setting_to(Setting::ListFormat, "table");
                    entries.lose(row.line, text, &why, remedy);
                }
                return entries.skip(text.trim(), Skip::NotWord);
            }
            let score =
                self.scores.map(|its| its.read(row.get(table.columns[1]), word, row, entries));
            let number = score.filter(|&number| number != NO_SCORE).unwrap_or(0.0);
            let sum = if self.sum.1 == table.header_line { self.sum.0 } else { 0.0 };
            if number != 0.0 && number == sum && word.eq_ignore_ascii_case("total") {
                entries.doubt(|| dropped(row.line, text, "a sum"));
                return entries.skip(text.trim(), Skip::Title);
            }
            self.sum = (sum + number, table.header_line);
            let word = after_marker(word).unwrap_or(word);
            entries.note_phrase(|| row.line, word);
            entries.add(word, score);
        })
    }
}

impl Scores {
    fn read(self, cell: &str, word: &str, row: &Record, entries: &mut Entries) -> f64 {
        let number = self.notation.parse(cell);
        if number.is_none() && !cell.is_empty() && !entries.has_doubt && is_word(word) {
            let cause = format!("{} is not a number, so {} has no rank", quote(cell), quote(word));
            entries.doubt(|| Note::new(cause).at(row.line));
        }
        number.map_or(NO_SCORE, |number| if self.are_ranks { 0.0 - number } else { number })
    }
}

/// Each column's number, with its heading or else its first cell.
fn names(shape: &Shape, columns: impl IntoIterator<Item = usize>) -> String {
    let name = |at: usize| match (shape.heading(at), column(&shape.rows, at).next()) {
        ("", Some(first)) => format!("{} ({}, …)", at + 1, quote(first)),
        ("", None) => (at + 1).to_string(),
        (heading, _) => format!("{} ({})", at + 1, quote(heading)),
    };
    columns.into_iter().take(8).map(name).collect::<Vec<_>>().join(", ")
}

/// Whether most rows are a word in capitals and then text in lower case.
pub(super) fn defines_capitals(shape: &Shape) -> bool {
    let has_lower_case = |cell: &str| cell.contains(char::is_lowercase);
    let defines = |row: &&Record| {
        shape.is_word(row.get(0)) && !has_lower_case(row.get(0)) && row.used().any(has_lower_case)
    };
    2 * shape.rows.iter().filter(defines).count() > shape.rows.len()
}

/// The column of words, where no heading names it.
fn only_words(shape: &Shape) -> Result<usize, Note> {
    let cells = |at| column(&shape.rows, at);
    let words = |at| cells(at).filter(|cell| shape.is_word(cell)).count();
    let counts: Vec<usize> = (0..shape.width()).map(words).collect();
    let most = counts.iter().copied().max().unwrap_or(0);
    let is_mostly = |fits: fn(&str) -> bool| {
        (0..shape.width()).any(|at| 2 * cells(at).filter(|it| fits(it)).count() > shape.rows.len())
    };
    if is_mostly(is_date) && is_mostly(is_amount) {
        return Err(Note::new(
            "this is a table of dates and amounts, not a word list: if one of its columns does \
             hold your words, head it “word”",
        ));
    }
    if most == 0 {
        return Err(Note::new("the list has no words: no column of this table holds single words"));
    }
    let mut candidates: Vec<usize> =
        (0..shape.width()).filter(|&at| 4 * counts[at] >= 3 * most).collect();
    // A sorted dictionary starts with its oddest entries, such as `'em` and `a.m.`.
    let is_odd_word = |cell: &&str| cell.contains(char::is_alphabetic) && !cell.contains(' ');
    let has_odd_words = |&at: &usize| {
        4 * cells(at).filter(is_odd_word).count() >= 3 * most
            && (counts[at] > 0 || cells(at).any(|cell| cell.contains('\'')))
    };
    candidates.splice(..0, (0..candidates.first().map_or(0, |&first| first)).find(has_odd_words));
    let variety = |&at: &usize| cells(at).collect::<HashSet<_>>().len();
    let likeliest = candidates.iter().rev().copied().max_by_key(variety).unwrap_or(0);
    // Between spaces, a definition is many cells. A dash or capitals set the word off from it.
    let is_mark = |cell: &str| !cell.contains(char::is_alphanumeric);
    let is_set_off = |at| cells(at + 1).all(is_mark) || defines_capitals(shape);
    match candidates[..] {
        [only] => Ok(only),
        [first, ..] if shape.delimiter == SPACE && is_set_off(first) => Ok(first),
        _ => Err(Note::new(format!("several columns hold words: {}", names(shape, candidates)))
            .remedy(Remedy::setting_to(Setting::Column, likeliest + 1).detail("or another of them"))
            .remedy(Remedy::setting_to(Setting::ListFormat, "words").detail("to take them all"))),
    }
}

/// Such as `2026-01-31`, `31/1/26` or `31 Jan 2026`, with or without a time.
fn is_date(cell: &str) -> bool {
    let parts: Vec<&str> = cell.split(['-', '/', '.', ' ', 'T']).take(3).collect();
    let is_digits = |part: &str| part.len() <= 4 && part.parse::<u16>().is_ok();
    // Grouped thousands have three digits in each later part.
    matches!(parts[..], [first, _, last] if is_digits(first) && is_digits(last) && last.len() != 3)
}

/// Such as `-12.50` or `£1,200.00`.
fn is_amount(cell: &str) -> bool {
    let number = cell.trim_matches(|c: char| c.is_whitespace() || "$£€¥()+-".contains(c));
    let has_cents = number.rsplit_once(['.', ',']).is_some_and(|(_, cents)| cents.len() <= 2);
    is_number(number) && !is_date(cell) && (has_cents || number != cell)
}

/// Chooses among the `numeric` columns.
fn scores(
    shape: &Shape,
    numeric: impl Iterator<Item = usize> + Clone,
    entries: &mut Entries,
) -> Option<(usize, Scores)> {
    let headed = |parts| numeric.clone().find(|&at| headings::has_part(shape.heading(at), parts));
    let ranks = headed(headings::RANK);
    let named = ranks.or_else(|| headed(headings::SCORE));
    let at = named.or_else(|| unnamed_scores(shape, numeric, entries))?;
    let cells = column(&shape.rows, at);
    let (notation, marks) =
        (Notation::of(cells.clone()), |cell: &str| cell.matches(['.', ',']).count());
    if let Some(assumed) = cells.clone().find(|cell| notation.assumes(cell))
        && cells.clone().any(|cell| marks(cell) == 0)
        && cells.clone().all(|cell| marks(cell) <= 1)
    {
        let assumed = quote(assumed);
        entries.note(
            format!("the mark in scores such as {assumed} was taken to group thousands").into(),
        );
    }
    Some((at, Scores { are_ranks: ranks.is_some(), notation }))
}

/// The first column of numbers that has no heading, and does not just number the rows.
fn unnamed_scores(
    shape: &Shape,
    numeric: impl Iterator<Item = usize> + Clone,
    entries: &mut Entries,
) -> Option<usize> {
    let trend = |at| {
        let notation = Notation::of(column(&shape.rows, at));
        Trend::of(&column(&shape.rows, at).filter_map(|c| notation.parse(c)).collect::<Vec<_>>())
    };
    let first = |trends: &[Trend]| numeric.clone().find(|&at| trends.contains(&trend(at)));
    let at = first(&[Trend::Rises, Trend::Other]).or_else(|| first(&[Trend::CountsWithGaps]))?;
    let (is_taken, doubt) = match trend(at) {
        _ if !shape.heading(at).is_empty() => (false, "does not rank the words"),
        Trend::CountsWithGaps => (false, "rises as row numbers do, so it does not rank the words"),
        Trend::Rises => (true, "rises, and was read as scores, so the first words are the rarest"),
        _ => return Some(at),
    };
    let remedy = "head it “score” if higher is more familiar, or “rank” if lower is";
    entries.note(format!("column {} {doubt}: {remedy}", names(shape, [at])).into());
    is_taken.then_some(at)
}

/// How a column's numbers run down the rows.
#[derive(Clone, Copy, PartialEq)]
enum Trend {
    Counts,
    /// As the row numbers or ranks of a list from which some rows were taken out.
    CountsWithGaps,
    Rises,
    Other,
}

impl Trend {
    fn of(numbers: &[f64]) -> Self {
        match *numbers {
            _ if numbers.is_sorted_by(|a, b| a + 1.0 == *b) => Self::Counts,
            [first, _, .., last] if numbers.is_sorted() && first < last => {
                let is_dense = last - first < 4.0 * numbers.len() as f64;
                let are_distinct = numbers.is_sorted_by(|a, b| a < b && b.fract() == 0.0);
                if is_dense && are_distinct { Self::CountsWithGaps } else { Self::Rises }
            }
            _ => Self::Other,
        }
    }
}
