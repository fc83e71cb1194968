//! A user's clues: a table of word and clue, as a spreadsheet saves it or as it is typed.

use hashbrown::HashMap;

use super::{
    headings,
    records::{Record, WHOLE},
    shape::{Kind, Sample, Shape, column},
    source::{Chunk, Source},
    table::Table,
};
use crate::{
    Clues, Error, Note, Word,
    wording::{counted, quote, unguarded},
};

const KIND: Kind = Kind { delimiters: b"\t;,|:=-", named: &named, is_title: Some(|_| false) };

/// Further skipped rows are only counted.
const MAX_NOTES: usize = 10;

impl Clues {
    /// Reads a table of word and clue, with a note for each row that was skipped. A header is
    /// needed only to choose among more than two columns of text.
    ///
    /// ```
    /// # use wordladder_core::{Clues, Source};
    /// let table = "mot;indice\nchat;\"Il miaule; il ronronne\"\nchar;\n";
    /// let (_clues, notes) = Clues::read(Source::new(table.as_bytes()))?;
    /// assert_eq!(notes[0].to_string(), "line 3: “char” has no clue, so the row was skipped");
    /// # Ok::<(), wordladder_core::Error>(())
    /// ```
    pub fn read(source: Source) -> Result<(Self, Vec<Note>), Error> {
        let text = source.chunks()?.rest()?;
        let text = Chunk::whole(&text);
        let (sample, mut notes) = (Sample::of(text), Vec::new());
        let mut shape = Shape::find(&sample, &KIND);
        shape.take_header(&KIND);
        let (mut table, width) = pick(&shape, &mut notes)?;
        let (mut clues, mut lines, mut skipped) = (Vec::new(), HashMap::<Word, _>::new(), 0);
        table.read(text.at_line(shape.first_line()), |table, row| {
            let (word, clue) = (row.get(table.columns[0]), clue(row, table.columns[1], width));
            let fault = match word.parse::<Word>() {
                Err(_) if word.is_empty() => format!("{} has no word", quote(row.text.trim())),
                Err(_) => format!("{} is not one word", quote(word)),
                Ok(_) if clue.is_empty() => format!("{} has no clue", quote(word)),
                Ok(parsed) => match *lines.entry(parsed.clone()).or_insert((row.line, clues.len()))
                {
                    (line, _) if line == row.line => return clues.push((parsed, clue.to_owned())),
                    (_, first) if clues[first].1 == clue => return,
                    (line, _) => format!("{} has a clue on line {line}", quote(word)),
                },
            };
            skipped += 1;
            let note = Note::new(format!("{fault}, so the row was skipped")).at(row.line);
            notes.extend((skipped <= MAX_NOTES).then_some(note));
        })?;
        if skipped > MAX_NOTES {
            notes.push(Note::new(format!("in all, {} were skipped", counted(skipped, "row"))));
        }
        if clues.is_empty() { Err(no_clues()) } else { Ok((clues.into_iter().collect(), notes)) }
    }
}

fn no_clues() -> Error {
    Error::input("the file has no clues: put a word and its clue on each row, as in “cat,It purrs”")
}

/// Where a row names the word and the clue.
fn headed(row: &Record) -> [Option<usize>; 2] {
    let plain = headings::all_plain(row.used());
    let find = |names| headings::find(&plain, names);
    [find(headings::WORD).or_else(|| find(headings::ANSWER)), find(headings::CLUE)]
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
            return Err(Error::input(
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
