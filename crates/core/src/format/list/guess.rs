//! Tells the form of a list that does not declare one, from its first rows. These are all the
//! guesses, in their order; `docs/word-lists.md` gives them to users.
//!
//! | The rows below any title | Form |
//! |---|---|
//! | are a count, and then stems with flags | Hunspell |
//! | are mostly one word each | a word a line |
//! | each have a label such as `Week 3:` before their words | many words to a line |
//! | have columns that differ in kind, or a header | a table |
//! | are anything else | many words to a line |

use hashbrown::HashMap;

use super::{
    layout::{Form, Layout, dropped},
    number::is_number,
    options::{ListFormat, ListOptions},
    sample::{Grid, Row, cell, filled, header_cells},
    table,
    words::{SEPARATORS, line_entry, split_label, word_entries},
};
use crate::{
    Error, Note, Remedy, Setting,
    format::{
        cells::{is_blank, is_word},
        headings::{self, HEADER_ROWS},
        records::{self, SPACE},
    },
    wording::quote,
};

const MAX_TITLE_ROWS: usize = 3;

/// In order of preference where they do equally well.
const DELIMITERS: [u8; 7] = [b'\t', b';', b',', b'|', b':', b'=', SPACE];

/// `rows` is not empty.
pub(super) fn layout(
    rows: &[Row],
    extension: &str,
    options: &ListOptions,
) -> Result<Layout, Error> {
    let wants_table = options.format == Some(ListFormat::Table) || options.column.is_some();
    match options.format {
        Some(ListFormat::Lines | ListFormat::Words) if options.column.is_some() => {
            return Err(Error::refused(
                "only a table has columns: leave out the column or the form of the list",
            ));
        }
        Some(ListFormat::Lines) => return Ok(Layout::new(Form::Lines { header: None }, 0)),
        Some(ListFormat::Words) => return Ok(Layout::new(words(rows), 0)),
        _ if !wants_table && let Some(layout) = hunspell(rows, extension, options) => {
            return Ok(layout);
        }
        _ => {}
    }

    let is_spreadsheet = matches!(extension, "csv" | "tsv");
    let (title, body) = rows.split_at(title_rows(rows));
    let body = first_table(body);
    let labels = labels(body).filter(|_| !wants_table);
    // `Pets: cat, dog` may be a word and its meanings, or a label and its words.
    let after_label = labels.as_ref().filter(|_| body[0].text.contains(SEPARATORS));
    let after_label = after_label.and_then(|_| body[0].text.bytes().find(|b| b":=".contains(b)));
    let delimiter = after_label.or_else(|| best_delimiter(body)).or(wants_table.then_some(b','));
    let mut layout = match delimiter.map(|delimiter| Grid::new(body, delimiter)) {
        _ if labels.is_some_and(|all| !all.into_iter().any(is_word)) => {
            Layout::new(words(body), body[0].line)
        }
        Some(grid) if wants_table || is_table(&grid, is_spreadsheet) => {
            let mut layout = table::lay_out(&grid, is_spreadsheet, options.column.as_deref())?;
            layout.notes.extend(after_label.map(|_| labels_note(&body[0])));
            layout
        }
        Some(grid) => {
            let notes = two_columns_note(&grid).into_iter().collect();
            Layout { notes, ..Layout::new(words(body), body[0].line) }
        }
        None => one_column(body, is_spreadsheet),
    };
    let could_be_entries = title.iter().filter(|row| finds_word(&layout.form, row.text));
    layout.notes.splice(..0, could_be_entries.map(|row| dropped(row.line, row.text, "a title")));
    layout.titles.splice(..0, title.iter().map(|row| row.text.into()));
    Ok(layout)
}

/// A count, and then stems. Unless the file is a `.dic`, some must have flags, and not be `and/or`.
fn hunspell(rows: &[Row], extension: &str, options: &ListOptions) -> Option<Layout> {
    let has_flags = |row: &&Row| {
        row.text.split_once('/').is_some_and(|(stem, flags)| {
            is_word(stem)
                && stem.contains(char::is_lowercase)
                && flags.contains(|c: char| c.is_uppercase() || c.is_ascii_digit())
        })
    };
    let first = rows[0].text.split(['#', '\t']).next().unwrap_or_default();
    let has_count = first.trim().parse::<u64>().is_ok();
    let is_like_one =
        || extension == "dic" || 10 * rows.iter().filter(has_flags).count() >= rows.len();
    (options.affixes.is_some() || (has_count && is_like_one())).then_some(())?;
    let mut cause = String::from(
        "this is a Hunspell dictionary, so only its stems were read: without plurals and other \
         forms, par may be too high",
    );
    if options.affixes.is_none() {
        cause += ". It came without its .aff file, so stems that are no words may have been kept, \
                  and letters such as “ĳ” were not converted";
    }
    let first_line = rows[0].line + u64::from(has_count);
    Some(Layout { notes: vec![cause.into()], ..Layout::new(Form::Hunspell, first_line) })
}

/// The rows above a second header, since the columns below it may be in another order.
fn first_table<'r, 'a>(rows: &'r [Row<'a>]) -> &'r [Row<'a>] {
    let mut headers = (0..rows.len()).filter(|&index| word_column(&rows[index]).is_some());
    let first = headers.next().filter(|&first| first < HEADER_ROWS);
    let second = first.and_then(|first| headers.find(|&second| second > first + 1));
    &rows[..second.unwrap_or(rows.len())]
}

/// The column of words, where the row is several headings and nothing else.
fn word_column(row: &Row) -> Option<usize> {
    row.text.contains([',', ';', '\t', '|', ' ']).then_some(())?;
    let cells = header_cells(row.text).filter(|cells| filled(cells) > 1)?;
    let are_known = cells.iter().all(|cell| cell.is_empty() || headings::is_known(cell));
    cells.iter().position(|cell| are_known && headings::names_words(cell))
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
        title
            .iter()
            .all(|row| is_phrase(row) && stands_out(row) && header_cells(row.text).is_none())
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
    // A header may have been typed above rows from elsewhere, so it only says where to look.
    let header = rows.iter().take(HEADER_ROWS).find(|row| header_cells(row.text).is_some());
    let headed = header.and_then(word_column);
    let header = header.map(|row| row.line).filter(|&line| rows.iter().any(|row| row.line > line));
    let score = |delimiter| {
        let grid = Grid::new(rows, delimiter);
        let split =
            grid.rows.iter().filter(|(row, cells)| Some(row.line) != header && filled(cells) > 1);
        let words =
            |column| split.clone().filter(|(_, cells)| grid.is_word(cell(cells, column))).count();
        let weight = |column| if headed == Some(column) { 2 } else { 1 };
        (0..grid.width()).map(|column| weight(column) * words(column)).max().unwrap_or(0)
    };
    let scores = DELIMITERS.into_iter().rev().map(|delimiter| (score(delimiter), delimiter));
    // Spaces also stand in titles and definitions, so they must win clearly.
    let (score, delimiter) =
        scores.max_by_key(|&(score, delimiter)| score * if delimiter == SPACE { 3 } else { 4 })?;
    let headers_own = || {
        let header = rows.iter().find(|row| Some(row.line) == header && whole == 0)?;
        DELIMITERS.into_iter().find(|&delimiter| header.text.contains(char::from(delimiter)))
    };
    (score >= whole.max(1)).then_some(delimiter).or_else(headers_own)
}

/// Whether the columns differ in kind, as a table's do, or are merely words in rows.
fn is_table(grid: &Grid, is_spreadsheet: bool) -> bool {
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
        return has_other_column || (is_spreadsheet && header_cells(grid.rows[0].0.text).is_some());
    }
    if grid.delimiter == SPACE {
        let is_headed = word_column(&grid.rows[0].0).is_some();
        return is_headed || grid.defines_capitals() || has_refrain(grid);
    }
    // Typed rows of words have a space after each comma, or are long, or end short.
    let is_typed = grid.rows[0].0.text.contains(", ")
        || grid.width() > 4
        || rows().any(|c| c.len() != grid.width());
    is_spreadsheet
        || !is_typed
        || has_refrain(grid)
        || grid.rows.iter().take(2).any(|(row, _)| header_cells(row.text).is_some())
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
    Form::Words { by_spaces: !rows.iter().any(|row| line_entry(row.text).contains(SEPARATORS)) }
}

/// The label of each row, where every row is a label and then several words.
fn labels<'a>(rows: &[Row<'a>]) -> Option<Vec<&'a str>> {
    let by_spaces = matches!(words(rows), Form::Words { by_spaces: true });
    let label = |row: &Row<'a>| {
        let (label, rest) = split_label(row.text);
        let entries: Vec<_> = word_entries(rest, by_spaces).filter(|it| !it.is_empty()).collect();
        let are_words = entries.iter().all(|entry| is_word(entry) && !is_number(entry));
        (label.contains(char::is_alphabetic) && entries.len() > 1 && are_words).then_some(label)
    };
    rows.iter().map(label).collect()
}

fn labels_note(row: &Row) -> Note {
    let example = quote(row.text.trim());
    Note::new(format!("rows such as {example} were read as a word and its meanings"))
        .remedy(Remedy::setting_to(Setting::ListFormat, "words").detail("if the first is a label"))
}

/// `cold, chilly` on row after row may be words, or words and their clues.
fn two_columns_note(grid: &Grid) -> Option<Note> {
    let twos: Vec<_> = grid.rows.iter().filter(|(_, cells)| filled(cells) == 2).collect();
    (twos.len() > 1 && 2 * twos.len() > grid.rows.len()).then(|| {
        let example = quote(twos[0].0.text.trim());
        Note::new(format!("rows such as {example} have two words, and both were read"))
            .remedy(Remedy::setting_to(Setting::Column, 1).detail("if the second is a clue"))
            .remedy(Remedy::setting_to(Setting::ListFormat, "words").detail("if not"))
    })
}

fn one_column(rows: &[Row], is_spreadsheet: bool) -> Layout {
    match rows.iter().position(|row| is_word(line_entry(row.text))) {
        // Perhaps a list in quotes or brackets, as a program prints it.
        None if rows[0].text.trim_start().starts_with(['[', '(', '\'', '‘']) => {
            Layout::new(words(rows), rows[0].line)
        }
        Some(index) if is_spreadsheet && headings::names_words(line_entry(rows[index].text)) => {
            let Row { line, text, .. } = rows[index];
            Layout {
                form: Form::Lines { header: Some(line_entry(text).into()) },
                first_line: line + 1,
                titles: rows[..index].iter().map(|row| row.text.into()).collect(),
                notes: vec![dropped(line, text, "a header")],
            }
        }
        _ => Layout::new(Form::Lines { header: None }, rows[0].line),
    }
}

fn finds_word(form: &Form, row: &str) -> bool {
    match form {
        Form::Words { by_spaces } => word_entries(row, *by_spaces).any(is_word),
        Form::Table(table) => is_word(cell(&records::cells(row, table.delimiter), table.column)),
        Form::Lines { .. } | Form::Hunspell => false,
    }
}
