//! Tells the form of a list that does not declare one, from its first rows. These are all the
//! guesses, in their order; `docs/word-lists.md` gives them to users.
//!
//! | The rows below any title | Form |
//! |---|---|
//! | are a count, and then stems with flags | Hunspell |
//! | are mostly words with a number or a bullet each | such words, under any headings |
//! | are mostly one word each | a word a line |
//! | each have a label such as `Week 3:` before their words | many words to a line |
//! | have columns that differ in kind, or a header | a table |
//! | are anything else | many words to a line |

use hashbrown::HashMap;

use super::{
    columns::{Columns, defines_capitals},
    entries::{Entries, Skip, dropped, is_capitalized},
    hunspell::Affixes,
    lines::{Form, is_by_spaces},
    options::ListFormat,
};
use crate::{
    Error, Note, Remedy, Setting,
    format::{
        cells::{SEPARATORS, is_word, line_entry},
        headings,
        number::is_number,
        records::{Record, SPACE, WHOLE},
        shape::{Kind, SAMPLE_ROWS, Sample, Shape},
        typed::{DASHES, is_marked, is_spelt, split_label, unmarked, word_entries},
    },
    wording::quote,
};

const DELIMITERS: [u8; 9] = [b'\t', b';', b',', b'|', b':', b'=', SPACE, b'/', WHOLE];

/// The form, and the first line that can hold an entry. `lines` are the sample's, and not none.
pub(super) fn form(
    sample: &Sample,
    lines: &[Record],
    extension: &str,
    affixes: Option<Affixes>,
    entries: &mut Entries,
) -> Result<(Form, u64), Error> {
    let options = entries.options;
    let asked = options.column.as_ref().map(|name| name.trim().to_lowercase());
    let wants_table = options.format == Some(ListFormat::Table) || asked.is_some();
    match options.format {
        Some(ListFormat::Lines | ListFormat::Words) if asked.is_some() => {
            let cause = "only a table has columns: leave out the column or the form of the list";
            return Err(Error::refused(cause));
        }
        Some(ListFormat::Lines) => return Ok((Form::Lines, 0)),
        Some(ListFormat::Words) => return Ok((words(lines), 0)),
        _ if !wants_table && let Some(found) = hunspell(lines, extension, affixes, entries) => {
            return Ok(found);
        }
        _ => {}
    }

    let named = |row: &Record| {
        let cells: Vec<String> = row.used().map(str::to_lowercase).collect();
        let is_asked = |cell: &String| Some(cell) == asked.as_ref() && !is_number(cell);
        Some(vec![cells.iter().position(is_asked).or(headings::find(&cells, headings::WORD))?])
    };
    let kind = Kind { delimiters: &DELIMITERS, named: &named, is_title: None, has_labels: false };
    let mut shape = Shape::find(sample, &kind);
    let (titles, first) = (shape.title.len(), shape.lines[0].clone());
    let is_spreadsheet = matches!(extension, "csv" | "tsv");
    (entries.is_guessed, entries.is_short) = (!wants_table, lines.len() < SAMPLE_ROWS);
    let by_spaces = is_by_spaces(&shape.lines);
    let labels: Option<Vec<_>> = shape.lines.iter().map(|row| label(row, by_spaces)).collect();
    if labels.is_some() && wants_table {
        let is_dash = DASHES.iter().any(|dash| first.text.contains(dash));
        let mark = first.text.bytes().find(|byte| b":=".contains(byte));
        shape.split(mark.unwrap_or(if is_dash { SPACE } else { b',' }), &kind);
    } else if wants_table && shape.delimiter == WHOLE {
        shape.split(b',', &kind);
    }
    if !wants_table && is_letters(&shape) {
        return Err(Error::refused("this is a table of letters, not a word list"));
    }
    let has_labels = match labels.filter(|_| !wants_table) {
        Some(all) if all.len() == 1 || !all.iter().all(|label| is_word(label)) => true,
        Some(_) if first.text.contains(SEPARATORS) => return Err(labels_or_words(&first).into()),
        _ => false,
    };
    let marked = shape.lines.iter().filter(|row| is_marked(row.text)).count();
    let form = if !wants_table && 2 * marked >= shape.lines.len() {
        Form::Marked
    } else if has_labels {
        words(&shape.lines)
    } else if shape.delimiter == WHOLE {
        one_column(&mut shape, is_spreadsheet, entries)
    } else if wants_table || is_table(&shape, &kind, is_spreadsheet) {
        shape.take_header(&kind);
        if shape.header.is_none() {
            shape.take_unnamed_header();
        }
        // Sentences round labelled lines of words only look like columns.
        let is_labelled = |row: &Record| label(row, false).is_some_and(|it| !is_word(it));
        let is_prose =
            shape.delimiter == SPACE && !wants_table && shape.lines.iter().any(is_labelled);
        match Columns::pick(&shape, is_spreadsheet, entries) {
            Err(_) if is_prose => words(&shape.lines),
            columns => Form::Table(columns?),
        }
    } else {
        entries.report.advice.extend(two_columns_note(&shape));
        words(&shape.lines)
    };
    if entries.is_short && matches!(form, Form::Lines | Form::Words { .. }) {
        entries.headings = headings_among(&shape.lines);
    }
    let could_be_entries = shape.title[..titles].iter().filter(|row| finds_word(&form, row));
    entries
        .report
        .advice
        .splice(..0, could_be_entries.map(|it| dropped(it.line, it.text, "a title")));
    shape.title.iter().for_each(|row| entries.skip(row.text.trim(), Skip::Title));
    Ok((form, shape.first_line()))
}

/// Among rows in lower case, the capitalised ones that speak of words. Where one does, so are those
/// below a gap.
fn headings_among(rows: &[Record]) -> Vec<u64> {
    let is_capitalised = |row: &&Record| is_capitalized(row.text.trim_start());
    let (capitalised, others): (Vec<_>, Vec<_>) = rows.iter().partition(is_capitalised);
    let speaks_of_words =
        |row: &&Record| line_entry(row.text).split(' ').any(headings::names_words);
    let is_heading = |row: &&Record| {
        let entry = line_entry(row.text);
        entry.split(' ').all(is_spelt)
            && (speaks_of_words(row) || (row.follows_gap && !entry.contains(' ')))
            && row.line < others.last().map_or(0, |last| last.line)
    };
    let are_headings = capitalised.len() <= others.len()
        && capitalised.iter().any(speaks_of_words)
        && capitalised.iter().all(is_heading);
    capitalised.iter().filter(|_| are_headings).map(|row| row.line).collect()
}

/// A count, and then stems. Unless the file is a `.dic`, some must have flags, and not be `and/or`.
fn hunspell(
    rows: &[Record],
    extension: &str,
    affixes: Option<Affixes>,
    entries: &mut Entries,
) -> Option<(Form, u64)> {
    let has_flags = |row: &&Record| {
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
    (affixes.is_some() || (has_count && is_like_one())).then_some(())?;
    let mut cause = String::from(
        "this is a Hunspell dictionary, so only its stems were read: without plurals and other \
         forms, par may be too high",
    );
    if affixes.is_none() {
        cause += ". It came without its .aff file, so stems that are no words may have been kept, \
                  and letters such as “ĳ” were not converted";
    }
    entries.note(cause.into());
    Some((Form::Hunspell(affixes.unwrap_or_default()), rows[0].line + u64::from(has_count)))
}

/// Whether the columns differ in kind, as a table's do, or are merely words in rows.
fn is_table(shape: &Shape, kind: &Kind, is_spreadsheet: bool) -> bool {
    let (rows, width) = (&shape.rows, shape.width());
    let split: Vec<&Record> = rows.iter().filter(|row| row.width() > 1).collect();
    let differs = |at: usize| {
        let cells = split.iter().map(|row| row.get(at));
        let others: Vec<_> = cells.filter(|it| !it.is_empty() && !shape.is_word(it)).collect();
        match others.iter().any(|cell| is_number(cell)) {
            true => 2 * others.len() >= split.len() && (split.len() > 1 || width <= 3),
            false => 2 * others.len() > split.len() && split.len() > 1,
        }
    };
    match &rows[..] {
        _ if (0..width.min(8)).any(differs) => true,
        [] => false,
        [only] => is_spreadsheet && kind.is_header(only),
        _ if has_refrain(rows) => true,
        [first, ..] if shape.delimiter == SPACE => {
            kind.first_named(first).is_some() || defines_capitals(shape)
        }
        [first, second, ..] => {
            // Typed rows of words have a space after each comma, or are long, or end short.
            let is_typed =
                first.text.contains(", ") || width > 4 || rows.iter().any(|it| it.width() != width);
            is_spreadsheet || !is_typed || kind.is_header(first) || kind.is_header(second)
        }
    }
}

/// Whether one word comes back in row after row, as in definitions or parts of speech.
fn has_refrain(rows: &[Record]) -> bool {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for cell in rows.iter().flat_map(Record::used).filter(|cell| !cell.is_empty()) {
        *counts.entry(cell).or_default() += 1;
    }
    counts.into_values().any(|count| count >= 3.max(rows.len() / 4))
}

fn words(rows: &[Record]) -> Form {
    Form::Words { by_spaces: is_by_spaces(rows) }
}

/// The label of a row that is a label and then several words.
fn label<'a>(row: &Record<'a>, by_spaces: bool) -> Option<&'a str> {
    let (label, rest) = split_label(row.text);
    let rest = unmarked(rest);
    let entries = || word_entries(&rest, by_spaces);
    let are_words = entries().nth(1).is_some() && entries().all(is_spelt);
    (are_words && label.contains(char::is_alphabetic)).then_some(label)
}

/// `Pets: cat, dog` may be a label and its words, or a word and its meanings.
fn labels_or_words(row: &Record) -> Note {
    let example = quote(row.text.trim());
    Note::new(format!("rows such as {example} may start with a label or with their word"))
        .at(row.line)
        .remedy(Remedy::setting_to(Setting::ListFormat, "words").detail("if it is a label"))
        .remedy(Remedy::setting_to(Setting::Column, 1).detail("if it is the word"))
}

/// Whether the rows have columns, and below the first no two letters of an alphabet side by side.
fn is_letters(shape: &Shape) -> bool {
    let is_cased = |c: char| c.is_lowercase() || c.is_uppercase();
    let is_letter_row = |row: &Record| {
        let mut runs = row.text.split(|c: char| !c.is_alphanumeric());
        row.text.contains(is_cased) && runs.all(|run| run.chars().count() < 2 || is_number(run))
    };
    let is_headed = shape.rows.first().is_some_and(|row| row.used().any(headings::names_words));
    let rows = shape.rows.get(1..).unwrap_or_default();
    shape.delimiter != WHOLE && !is_headed && rows.len() > 2 && rows.iter().all(is_letter_row)
}

/// `cold, chilly` on row after row may be words, or words and their clues.
fn two_columns_note(shape: &Shape) -> Option<Note> {
    let twos: Vec<_> = shape.rows.iter().filter(|row| row.filled() == 2).collect();
    (twos.len() > 1 && 2 * twos.len() > shape.rows.len()).then(|| {
        let example = quote(twos[0].text.trim());
        Note::new(format!("rows such as {example} have two words, and both were read"))
            .remedy(Remedy::setting_to(Setting::Column, 1).detail("if the second is a clue"))
            .remedy(Remedy::setting_to(Setting::ListFormat, "words").detail("if not"))
    })
}

fn one_column(shape: &mut Shape, is_spreadsheet: bool, entries: &mut Entries) -> Form {
    let rows = &shape.rows;
    match rows.iter().position(|row| is_word(line_entry(row.text))) {
        // Perhaps a list in quotes or brackets, as a program prints it.
        None if rows[0].text.trim_start().starts_with(['[', '(', '\'', '‘']) => words(rows),
        Some(index) if is_spreadsheet && headings::names_words(line_entry(rows[index].text)) => {
            let Record { line, text, .. } = rows[index];
            entries.note(dropped(line, text, "a header"));
            shape.set_header(index);
            Form::HeadedLines(line_entry(text).into(), String::new())
        }
        _ => Form::Lines,
    }
}

fn finds_word(form: &Form, row: &Record) -> bool {
    match form {
        Form::Words { by_spaces } => word_entries(row.text, *by_spaces).any(is_word),
        Form::Marked => true,
        Form::Table(Columns { table, .. }) => {
            is_word(Record::of(row.line, row.text, table.delimiter).get(table.columns[0]))
        }
        _ => false,
    }
}
