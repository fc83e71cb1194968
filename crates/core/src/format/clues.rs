//! A user's clues: a table of word and clue, as a spreadsheet saves it or as it is typed.

use hashbrown::HashMap;

use super::{
    cells::is_word,
    headings::{self, HEADER_ROWS},
    records::{self, Record},
    source::{Chunk, Source},
};
use crate::{
    Clues, Error, Note, Word,
    wording::{counted, quote, unguarded},
};

/// In order of preference where they do equally well.
const DELIMITERS: [u8; 7] = *b"\t;,|:=-";

const SAMPLE_ROWS: usize = 100;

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
        let mut notes = Vec::new();
        let layout = Layout::of(text, &mut notes)?;
        let (mut clues, mut skipped) = (HashMap::<Word, (u64, String)>::new(), 0);
        let rows = records::all(text, layout.delimiter).skip(layout.body);
        for row in rows.filter(|row| plain(row) != layout.header) {
            if row.has_open_quote {
                return Err(row.open_quote_error());
            }
            let (word, clue) = (row.get(layout.word), layout.clue(&row));
            let fault = match word.parse() {
                Err(_) if word.is_empty() => format!("{} has no word", quote(row.text.trim())),
                Err(_) => format!("{} is not one word", quote(word)),
                Ok(_) if clue.is_empty() => format!("{} has no clue", quote(word)),
                Ok(parsed) => match clues.entry(parsed).or_insert((row.line, clue.clone())) {
                    (_, first) if *first == clue => continue,
                    (line, _) => format!("{} has a clue on line {line}", quote(word)),
                },
            };
            skipped += 1;
            let note = Note::new(format!("{fault}, so the row was skipped")).at(row.line);
            notes.extend((skipped <= MAX_NOTES).then_some(note));
        }
        if skipped > MAX_NOTES {
            notes.push(Note::new(format!("in all, {} were skipped", counted(skipped, "row"))));
        }
        if clues.is_empty() {
            return Err(no_clues());
        }
        let mut clues: Vec<_> = clues.into_iter().collect();
        clues.sort_unstable_by_key(|&(_, (line, _))| line);
        Ok((clues.into_iter().map(|(word, (_, clue))| (word, clue)).collect(), notes))
    }
}

fn no_clues() -> Error {
    Error::input("the file has no clues: put a word and its clue on each row, as in “cat,It purrs”")
}

fn plain(row: &Record) -> Vec<String> {
    row.used().map(headings::plain).collect()
}

struct Layout {
    delimiter: u8,
    word: usize,
    clue: usize,
    /// The plain headings, where there is a header.
    header: Vec<String>,
    /// How many rows stand above the first clue.
    body: usize,
    /// How many columns the table has.
    width: usize,
}

impl Layout {
    fn of(text: Chunk, notes: &mut Vec<Note>) -> Result<Self, Error> {
        let sample = |delimiter| records::all(text, delimiter).take(SAMPLE_ROWS);
        // The delimiter that gives the most rows a word in one column, and something beside it.
        let fit = |delimiter| {
            let rows: Vec<Record> = sample(delimiter).filter(|row| row.width() > 1).collect();
            let words = |column| rows.iter().filter(|row| has_word(row, column)).count();
            let (words, column) = (0..8).rev().map(|c| (words(c), c)).max_by_key(|its| its.0)?;
            (words > 0).then_some((words, column, delimiter))
        };
        let best = DELIMITERS.into_iter().rev().filter_map(fit);
        let best = best.max_by_key(|&(words, column, _)| (words, column == 0));
        let (_, word, delimiter) = best.ok_or_else(no_clues)?;
        let rows: Vec<Record> = sample(delimiter).collect();

        let mut tops = rows.iter().take(HEADER_ROWS).enumerate();
        let header = tops.find_map(|(index, row)| {
            let mut own =
                DELIMITERS.into_iter().map(|delimiter| records::cells(row.text, delimiter));
            let header = own.find(|cells| cells.len() > 1)?;
            let header: Vec<String> = header.iter().map(|cell| headings::plain(cell)).collect();
            let named = headings::find(&header, headings::WORD)
                .or_else(|| headings::find(&header, headings::ANSWER));
            let clue = headings::find(&header, headings::CLUE);
            // `word,A unit of language` is a clue, and `word,French` a header.
            let is_first = !rows[..index].iter().any(|above| above.width() > 1);
            let is_terse = row.used().all(|cell| !cell.contains(' '));
            let is_header = named.and(clue).is_some()
                || (named.or(clue).is_some() && is_first && is_terse && rows.len() > index + 1);
            is_header.then_some((index + 1, header, named, clue))
        });
        let (body, header, named, clue) = header.unwrap_or_default();
        if body > 0 && named.and(clue).is_none() {
            let row = &rows[body - 1];
            let cause = format!("{} was taken as a header, not as a clue", quote(row.text.trim()));
            notes.push(Note::new(cause).at(row.line));
        }
        let rows = &rows[body..];
        let word = named.unwrap_or(word);
        let mut layout = Self { delimiter, word, clue: 0, width: header.len(), header, body };
        if layout.width == 0 {
            layout.width = rows.iter().map(|row| layout.width_as_typed(row)).max().unwrap_or(0);
        }
        let has_text = |column: &usize| {
            let texts = rows.iter().filter(|row| row.get(*column).contains(char::is_alphabetic));
            *column != word && texts.count() > 0
        };
        let texts: Vec<usize> = (0..layout.width).filter(has_text).collect();
        layout.clue = match (clue, &texts[..]) {
            (Some(clue), _) | (None, &[clue]) => clue,
            (None, []) => word + 1,
            (None, _) => {
                return Err(Error::input(
                    "several columns could hold the clues: head two of them “word” and “clue”, or \
                     put quotes round each clue that holds the delimiter",
                ));
            }
        };
        Ok(layout)
    }

    /// A typed clue has no quotes round it, so its own commas cut it into cells. Those are known by
    /// the space after the comma, which no spreadsheet writes.
    fn width_as_typed(&self, row: &Record) -> usize {
        let delimiter = char::from(self.delimiter);
        let cuts = row.text.split(delimiter).skip(self.word + 2);
        let is_cut = |piece: &str| piece.starts_with(' ') || delimiter == '-';
        match !row.text.contains('"') && cuts.filter(|piece| !piece.is_empty()).all(is_cut) {
            true => row.width().min(self.word + 2),
            false => row.width(),
        }
    }

    /// The row's clue. In the last column, it runs to the end of the row.
    fn clue(&self, row: &Record) -> String {
        let delimiter = char::from(self.delimiter);
        let runs_on = self.clue + 1 >= self.width && row.width() > self.clue + 1;
        let rest = row.text.splitn(self.clue + 1, delimiter).last().filter(|_| runs_on);
        let rest = rest.map(|rest| rest.trim_end_matches(delimiter).trim());
        unguarded(rest.unwrap_or(row.prose(self.clue))).into()
    }
}

fn has_word(row: &Record, column: usize) -> bool {
    is_word(row.get(column)) && row.get(column).contains(char::is_alphabetic)
}
