//! Clues in a table of word and clue, as a spreadsheet saves it or as it is typed.

use super::found::{Found, no_clues};
use crate::{
    Error, Note,
    format::{
        chunks::Chunk,
        headings,
        records::{Record, WHOLE},
        shape::{Kind, Sample, Shape, column},
        table::Table,
    },
    wording::{quote, unguarded},
};

const KIND: Kind =
    Kind { delimiters: b"\t;,|:=-", named: &named, is_title: Some(|_| false), has_labels: false };

pub(super) fn read(text: Chunk, found: &mut Found) -> Result<(), Error> {
    let sample = Sample::of(text);
    let mut shape = Shape::find(&sample, &KIND);
    shape.take_header(&KIND);
    let (mut table, width) = pick(&shape, &mut found.notes)?;
    let (mut rows, mut wordless, mut first) = (0, 0, None);
    table.read(text.at_line(shape.first_line()), |table, row| {
        rows += 1;
        if !found.add(row.line, row.get(table.columns[0]), clue(row, table.columns[1], width)) {
            wordless += 1;
            first.get_or_insert_with(|| (row.line, quote(row.text.trim())));
        }
    })?;
    if let Some((line, text)) = first.filter(|_| shape.header.is_none() && 2 * wordless > rows) {
        let remedy = "mend them, or head the columns “word” and “clue” to skip them";
        return Err(Error::at(line, format!("most rows have no word, such as {text}: {remedy}")));
    }
    Ok(())
}

fn headed(row: &Record) -> [Option<usize>; 2] {
    headings::find_word_and_clue(&headings::all_plain(row.used()))
}

/// `word,A unit of language` is a clue, and `word,French` a header.
fn named(row: &Record) -> Option<Vec<usize>> {
    let is_terse = row.width() > 1 && row.used().all(|cell| !cell.contains(' '));
    match headed(row) {
        [Some(word), Some(clue)] => Some(vec![word, clue]),
        [word, clue] => word.or(clue).filter(|_| is_terse).map(|_| Vec::new()),
    }
}

/// The table of words and clues, and how many columns it has.
fn pick(shape: &Shape, notes: &mut Vec<Note>) -> Result<(Table, usize), Error> {
    let (rows, header) = (&shape.rows, shape.header.as_ref());
    if let Some(row) = header.filter(|_| shape.named.is_empty()) {
        let cause = format!("{} was taken as a header, not as a clue", quote(row.text.trim()));
        notes.push(Note::new(cause).at(row.line));
    }
    let [word, clue] = header.map(headed).unwrap_or_default();
    let words = |&at: &usize| {
        rows.iter().filter(|row| row.width() > 1 && shape.is_word(row.get(at))).count()
    };
    let word = word.or_else(|| (0..8).rev().max_by_key(words));
    let word = word.filter(|_| shape.delimiter != WHOLE).ok_or_else(no_clues)?;
    let as_typed = || rows.iter().map(|row| width_as_typed(row, word)).max().unwrap_or(0);
    let width = header.map_or_else(as_typed, Record::width);
    let has_text =
        |&at: &usize| at != word && column(rows, at).any(|it| it.contains(char::is_alphabetic));
    let clue = match (clue, &(0..width).filter(has_text).collect::<Vec<_>>()[..]) {
        (Some(clue), _) | (None, &[clue]) => clue,
        (None, []) => word + 1,
        (None, _) => {
            return Err(Error::refused(
                "several columns could hold the clues: head two of them “word” and “clue”, or put \
                 quotes round each clue that holds the delimiter",
            ));
        }
    };
    Ok((Table::new(shape.delimiter, header, &[], &[word, clue]), width))
}

/// A typed clue has no quotes round it, so its own commas cut it into cells. Those are known by
/// the space after the comma, which no spreadsheet writes.
fn width_as_typed(row: &Record, word: usize) -> usize {
    let is_cut = |cell: &str| cell.is_empty() || cell.starts_with(' ') || row.delimiter == b'-';
    let is_typed = !row.text.contains('"') && row.cells.iter().skip(word + 2).all(|it| is_cut(it));
    if is_typed { row.width().min(word + 2) } else { row.width() }
}

/// The row's clue. In the last column, it runs to the end of the row.
fn clue<'r>(row: &'r Record, at: usize, width: usize) -> &'r str {
    let delimiter = char::from(row.delimiter);
    let rest = (at < row.width().saturating_sub(1) && at + 1 >= width)
        .then(|| row.text.splitn(at + 1, delimiter).last());
    unguarded(rest.flatten().map_or(row.prose(at), |it| it.trim_end_matches(delimiter).trim()))
}
