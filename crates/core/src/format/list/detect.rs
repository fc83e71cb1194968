//! Tells the form of a list from its first rows. `docs/word-lists.md` gives these rules to users.

use hashbrown::HashMap;

use super::{
    ListFormat, ListOptions, line_entry,
    number::is_number,
    table::{self, Grid, Table},
};
use crate::{
    Error,
    format::{
        cells::{Cells, SPACE, is_blank, is_comment, is_empty_row, is_word},
        source::Chunk,
    },
    wording::quote,
};

const SAMPLE_ROWS: usize = 100;
const SAMPLE_ROW_BYTES: usize = 2000;
const MAX_TITLE_ROWS: usize = 3;

/// In order of preference where they do equally well.
const DELIMITERS: [u8; 7] = [b'\t', b';', b',', b'|', b':', b'=', SPACE];

pub(super) enum Form {
    Lines,
    /// Many words to a line, between spaces or else between commas and the like.
    Words {
        by_spaces: bool,
    },
    Table(Table),
    Hunspell,
    Json,
}

pub(super) struct Layout {
    pub form: Form,
    /// The first line that can hold an entry.
    pub first_line: u64,
    pub notes: Vec<String>,
}

/// A row that is neither empty nor a comment.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub line: u64,
    pub text: &'a str,
    pub follows_gap: bool,
}

/// What the file's name says.
#[derive(Clone, Copy)]
pub(super) struct Named {
    pub table: bool,
    pub hunspell: bool,
}

pub(super) fn sample(chunk: Chunk<'_>) -> Vec<Row<'_>> {
    if chunk
        .repeated_line()
        .is_some_and(|(line, _)| is_empty_row(line.text) || is_comment(line.text))
    {
        return Vec::new();
    }
    let mut follows_gap = false;
    let rows = chunk.lines().filter(|(_, text)| !is_comment(text)).filter_map(|(line, text)| {
        let follows_gap = std::mem::replace(&mut follows_gap, is_empty_row(text));
        let text = &text[..text.floor_char_boundary(SAMPLE_ROW_BYTES)];
        (!is_empty_row(text)).then_some(Row { line, text, follows_gap })
    });
    rows.take(SAMPLE_ROWS).collect()
}

/// `rows` is not empty.
pub(super) fn detect(rows: &[Row], named: Named, options: &ListOptions) -> Result<Layout, Error> {
    let whole = |form| Ok(Layout { form, first_line: 0, notes: Vec::new() });
    let wants_table = options.format == Some(ListFormat::Table) || options.column.is_some();
    match options.format {
        Some(ListFormat::Lines | ListFormat::Words) if options.column.is_some() => {
            return Err(Error::Request(
                "only a table has columns: leave out the column or the form of the list".into(),
            ));
        }
        Some(ListFormat::Lines) => return whole(Form::Lines),
        Some(ListFormat::Words) => return whole(words(rows)),
        _ if wants_table => {}
        _ if let Some(first_line) = json_start(rows) => {
            return Ok(Layout { form: Form::Json, first_line, notes: Vec::new() });
        }
        _ if is_hunspell(rows, named) => {
            let note = "this is a Hunspell dictionary, so only its stems were read: without \
                        plurals and other forms, par may be too high";
            return Ok(Layout {
                form: Form::Hunspell,
                first_line: rows[0].line + 1,
                notes: vec![note.into()],
            });
        }
        _ => {}
    }

    let (title, body) = rows.split_at(title_rows(rows));
    let mut layout = match best_delimiter(body) {
        Some(delimiter) if wants_table => {
            table::lay_out(&Grid::new(body, delimiter), named, options)?
        }
        Some(delimiter) => match Grid::new(body, delimiter) {
            grid if is_table(&grid, named) => table::lay_out(&grid, named, options)?,
            _ => Layout { form: words(body), first_line: body[0].line, notes: Vec::new() },
        },
        None if wants_table => table::lay_out(&Grid::new(body, b','), named, options)?,
        None => one_column(body, named),
    };
    if matches!(layout.form, Form::Words { .. } | Form::Table(_)) {
        let could_be_entries = title.iter().filter(|row| layout.form.finds_word_in(row.text));
        layout.notes.splice(..0, could_be_entries.map(|row| dropped(row, "a title")));
    }
    Ok(layout)
}

pub(super) fn dropped(row: &Row, role: &str) -> String {
    format!("line {}: {} was taken as {role}, not as an entry", row.line, quote(row.text.trim()))
}

/// The line on which JSON starts: the first, or one below a title or a comment.
fn json_start(rows: &[Row]) -> Option<u64> {
    let is_above =
        |row: &&Row| !is_word(line_entry(row.text)) && !row.text.contains(super::SEPARATORS);
    let above = rows.iter().take(MAX_TITLE_ROWS).take_while(is_above).count();
    (0..=above).find(|&skipped| is_json(&rows[skipped..])).map(|skipped| rows[skipped].line)
}

fn is_json(rows: &[Row]) -> bool {
    let mut start = rows.iter().flat_map(|row| row.text.chars()).filter(|&c| !is_blank(c));
    matches!(
        (start.next(), start.next()),
        (Some('{'), _) | (Some('['), None | Some('"' | '[' | '{' | ']'))
    )
}

/// A count, and then stems with their flags after a slash.
fn is_hunspell(rows: &[Row], named: Named) -> bool {
    let has_flags =
        || rows.iter().any(|row| row.text.split_once('/').is_some_and(|(stem, _)| is_word(stem)));
    let first = rows[0].text.split(['#', '\t']).next().unwrap_or_default();
    first.trim().parse::<u64>().is_ok() && (named.hunspell || has_flags())
}

/// A title is a phrase that is capitalised as no row below it is.
fn title_rows(rows: &[Row]) -> usize {
    let style = |row: &Row| {
        let mut tokens = tokens(row.text).filter(|token| token.starts_with(char::is_alphabetic));
        let first = tokens.next().unwrap_or_default();
        let goes_on_in_lower_case = tokens.any(|token| token.starts_with(char::is_lowercase));
        (
            first.starts_with(char::is_uppercase),
            first.contains(char::is_lowercase),
            goes_on_in_lower_case,
        )
    };
    let is_phrase = |row: &Row| {
        let lengths: Vec<usize> = tokens(row.text).map(|token| token.chars().count()).collect();
        row.text.trim().contains(|c| is_blank(c) && c != '\t')
            && lengths.iter().any(|&length| length != lengths[0])
    };
    let is_title = |count: usize| {
        let (title, body) = rows.split_at(count);
        let stands_out =
            |row: &Row| style(row).0 && body.iter().all(|other| style(other) != style(row));
        title.iter().all(|row| is_phrase(row) && stands_out(row) && !table::is_header(row.text))
    };
    // With no gap below it, a row with a delimiter, or a word and a score, is more likely an entry.
    let is_bare = |row: &Row| {
        let words = tokens(row.text).filter(|token| !is_number(token)).count();
        !row.text.contains([',', ';', '\t', '|']) && (words > 1 || !tokens(row.text).any(is_number))
    };
    match (1..rows.len().min(MAX_TITLE_ROWS + 1)).find(|&count| rows[count].follows_gap) {
        Some(count) if is_title(count) => count,
        _ => usize::from(rows.len() > 1 && is_bare(&rows[0]) && is_title(1)),
    }
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|token| !token.is_empty())
}

/// The delimiter under which the most rows have a word in one column, or `None` where the rows do
/// better whole.
fn best_delimiter(rows: &[Row]) -> Option<u8> {
    let whole = rows.iter().filter(|row| is_word(line_entry(row.text))).count();
    if 2 * whole > rows.len() {
        return None;
    }
    let score =
        |delimiter| Grid::new(rows, delimiter).words_by_column().into_iter().max().unwrap_or(0);
    let scores = DELIMITERS.into_iter().rev().map(|delimiter| (score(delimiter), delimiter));
    // Spaces also stand in titles and definitions, so they must win clearly.
    let (score, delimiter) =
        scores.max_by_key(|&(score, delimiter)| score * if delimiter == SPACE { 3 } else { 4 })?;
    (score >= whole.max(1)).then_some(delimiter)
}

/// Whether the columns differ in kind, as a table's do, or are merely words in rows.
fn is_table(grid: &Grid, named: Named) -> bool {
    let rows = || grid.rows.iter().map(|(_, cells)| cells);
    let split_rows = rows().filter(|cells| cells.len() > 1).count();
    let differs = |column: usize| {
        let cells = rows().filter_map(|cells| cells.get(column).filter(|_| cells.len() > 1));
        let others: Vec<_> = cells.filter(|cell| !cell.is_empty() && !grid.is_word(cell)).collect();
        match others.iter().any(|cell| is_number(cell)) {
            true => 2 * others.len() >= split_rows && (split_rows > 1 || grid.width() <= 3),
            false => 2 * others.len() > split_rows && split_rows > 1,
        }
    };
    let has_other_column = (0..grid.width().min(8)).any(differs);
    if has_other_column || grid.rows.len() == 1 {
        return has_other_column || (named.table && table::is_header(grid.rows[0].0.text));
    }
    if grid.delimiter == SPACE {
        return grid.defines_capitals() || has_refrain(grid);
    }
    // Typed rows of words have a space after each comma, or are long, or end short.
    let is_typed = grid.rows[0].0.text.contains(", ")
        || grid.width() > 4
        || rows().any(|c| c.len() != grid.width());
    named.table
        || !is_typed
        || has_refrain(grid)
        || grid.rows.iter().take(2).any(|(row, _)| table::is_header(row.text))
}

/// Whether one word comes back in row after row, as in definitions or parts of speech.
fn has_refrain(grid: &Grid) -> bool {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for cell in grid.rows.iter().flat_map(|(_, cells)| cells).filter(|cell| !cell.is_empty()) {
        *counts.entry(cell).or_default() += 1;
    }
    counts.into_values().any(|count| count >= 3.max(grid.rows.len() / 4))
}

fn words(rows: &[Row]) -> Form {
    Form::Words {
        by_spaces: !rows.iter().any(|row| line_entry(row.text).contains(super::SEPARATORS)),
    }
}

fn one_column(rows: &[Row], named: Named) -> Layout {
    let entry = |row: &Row| line_entry(row.text).to_owned();
    let header = rows.iter().find(|row| is_word(&entry(row)));
    match header {
        // Perhaps a list in quotes or brackets, as a program has it.
        None if rows[0].text.trim_start().starts_with(['[', '(', '\'', '‘']) => {
            Layout { form: words(rows), first_line: 0, notes: Vec::new() }
        }
        Some(row) if named.table && table::names_words(&entry(row)) => Layout {
            form: Form::Lines,
            first_line: row.line + 1,
            notes: vec![dropped(row, "a header")],
        },
        _ => Layout { form: Form::Lines, first_line: rows[0].line, notes: Vec::new() },
    }
}

impl Form {
    fn finds_word_in(&self, row: &str) -> bool {
        match self {
            Self::Words { by_spaces } => super::word_entries(row, *by_spaces).any(is_word),
            Self::Table(table) => is_word(Cells::new(table.delimiter).split(row).get(table.column)),
            _ => false,
        }
    }
}
