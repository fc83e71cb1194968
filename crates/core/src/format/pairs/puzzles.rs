//! Files of pairs or of puzzles, read whole, with all that a row records.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, de::Error as _};
use serde_json::Value;

use super::{
    PairRow,
    json::{Ends, member},
    rows::{Rest, Rows},
};
use crate::{
    ChosenPair, Error, PuzzleKind, Source, Word,
    format::{
        cells::{is_blank, is_quote},
        headings,
        records::{MAX_CELLS, Record},
    },
    wording::{counted, quote, unguarded},
};

/// A file of pairs is held whole, and this many take about a gigabyte.
const MAX_PAIRS: usize = 5_000_000;

/// A field's name, and how its text goes into a row.
type Field = (&'static str, fn(&mut ChosenPair, &str) -> Result<(), Error>);

const FIELDS: [Field; 10] = [
    ("ladder", |row, text| ladder(text).map(|ladder| row.ladder = ladder)),
    ("kind", |row, text| {
        let kinds = [("chain", PuzzleKind::Chain), ("shortest", PuzzleKind::Shortest)];
        one_of(text, kinds).map(|kind| row.kind = kind)
    }),
    ("par_over", |row, text| {
        one_of(text, [("common", true), ("all", false)]).map(|common| row.par_over_common = common)
    }),
    ("moves", |row, text| text.parse().map(|moves| row.rules.moves = moves)),
    ("language", |row, text| text.parse().map(|language| row.rules.language = language)),
    ("dictionary", |row, text| text.parse().map(|size| row.rules.dictionary = size)),
    ("ignore_accents", |row, text| {
        // A spreadsheet saves a truth value in its own language.
        let meanings =
            [("true 1 yes vrai wahr verdadero", true), ("false 0 no faux falsch falso", false)];
        one_of(text, meanings).map(|ignores| row.rules.ignore_accents = ignores)
    }),
    ("age", |row, text| {
        let whole = text.split_once(['.', ',']).filter(|(_, rest)| rest.bytes().all(|b| b == b'0'));
        whole.map_or(text, |(whole, _)| whole).parse().map(|age| row.rules.age = Some(age))
    }),
    ("caption", |row, text| {
        row.caption = Some(text.into());
        Ok(())
    }),
    ("clues", |row, _| match row.clues.is_empty() {
        true => Err(Error::refused(
            "each clue needs its own column, such as clue_1, or its own item of an array",
        )),
        false => Ok(()),
    }),
];

impl ChosenPair {
    /// Reads typed pairs, or earlier output in JSON or CSV, with notes on what was passed over.
    /// A row that is not a pair is an error. Any other field that makes no sense gets a note, since
    /// a column of the user's own may bear its name.
    pub fn read_all(source: Source) -> Result<(Vec<Self>, Vec<String>), Error> {
        let (mut faults, mut noted) = (Vec::new(), Vec::new());
        let (pairs, mut notes) = read_rows(source, |ends, row, rest| {
            let (line, date) = (Some(row.line), row.date.map(Into::into));
            let mut pair = Self { line, date, ..Self::new(ends) };
            let unread = match rest {
                Rest::Nothing => Vec::new(),
                Rest::Json => {
                    pair.fill_from_json(&serde_json::from_str(row.text).unwrap_or_default())
                }
                Rest::Cells(headings, record) => {
                    if record.has_open_quote && !noted.contains(&"\"") {
                        noted.push("\"");
                        faults.push(record.open_quote_error().to_string());
                    }
                    if let Some(text) = surplus_cell(headings, record)
                        && !noted.contains(&",")
                    {
                        noted.push(",");
                        faults.push(format!(
                            "line {}: {} has no heading, and was ignored: put quotes round a cell \
                             that holds the delimiter",
                            row.line,
                            quote(text)
                        ));
                    }
                    pair.fill_from_cells(headings, record)
                }
            };
            for (name, fault) in unread {
                if !noted.contains(&name) {
                    noted.push(name);
                    faults.push(format!("line {}: “{name}” was ignored, since {fault}", row.line));
                }
            }
            pair
        })?;
        notes.extend(faults);
        Ok((pairs, notes))
    }

    /// Reads only the ends of the same files, as for [`crate::PuzzleRequest::exclude`].
    pub fn read_ends(source: Source) -> Result<(Vec<[Word; 2]>, Vec<String>), Error> {
        read_rows(source, |ends, _, _| ends)
    }

    /// Returns the fields that made no sense.
    fn fill<'t>(
        &mut self,
        text: impl Fn(&str) -> Option<Cow<'t, str>>,
    ) -> Vec<(&'static str, Error)> {
        let faults = FIELDS.into_iter().filter_map(|(name, set)| {
            let text = text(&name.replace('_', "")).filter(|text| !text.is_empty())?;
            Some((name, set(self, &text).err()?))
        });
        faults.collect()
    }

    fn fill_from_json(&mut self, row: &Value) -> Vec<(&'static str, Error)> {
        if let Some(Value::Array(clues)) = member(row, "clues") {
            self.clues = clues.iter().map(|clue| filled(&as_text(clue))).collect();
        }
        self.fill(|name| member(row, name).map(as_text))
    }

    fn fill_from_cells(&mut self, headings: &[String], row: &Record) -> Vec<(&'static str, Error)> {
        let cell = |column| unguarded(row.prose(column));
        for (column, heading) in headings.iter().enumerate() {
            if let Some(Ok(number @ 1..MAX_CELLS)) = heading.strip_prefix("clue").map(str::parse)
                && let clue @ Some(_) = filled(cell(column))
            {
                self.clues.resize(self.clues.len().max(number), None);
                self.clues[number - 1] = clue;
            }
        }
        // Cells past the last clue's heading are clues too, as when a rung was added.
        if let Some(last) = headings.iter().rposition(|heading| !heading.is_empty())
            && let Some(Ok(number)) = headings[last].strip_prefix("clue").map(str::parse::<u8>)
        {
            let more = (last + 1..row.width()).map_while(|column| filled(cell(column)));
            for (index, clue) in (usize::from(number)..).zip(more) {
                self.clues.resize(index, None);
                self.clues.push(Some(clue));
            }
        }
        let unread = self.fill(|name| Some(cell(headings::find(headings, name)?).into()));
        let words = self.ladder.len();
        let steps = headings::find(headings, "steps").and_then(|column| cell(column).parse().ok());
        self.lacks_last_clues = (1..words).contains(&self.clues.len())
            && headings.contains(&format!("clue{words}"))
            && steps.is_none_or(|steps: usize| Some(steps) == words.checked_sub(1));
        unread
    }
}

/// From a row of `generate --format json`, or any object or array that names two ends.
impl<'de> Deserialize<'de> for ChosenPair {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let row = Value::deserialize(deserializer)?;
        let no_ends = || D::Error::custom("a puzzle needs the words “from” and “to”");
        let Ends { from, to, date } = Ends::of(&row).ok_or_else(no_ends)?;
        let [from, to] = [from, to].map(|end| end.parse().map_err(D::Error::custom));
        let mut pair = Self { date: date.map(Into::into), ..Self::new([from?, to?]) };
        match pair.fill_from_json(&row).first() {
            Some((name, fault)) => Err(D::Error::custom(format!("in “{name}”, {fault}"))),
            None => Ok(pair),
        }
    }
}

fn read_rows<T>(
    source: Source,
    mut make: impl FnMut([Word; 2], &PairRow, Rest) -> T,
) -> Result<(Vec<T>, Vec<String>), Error> {
    let (mut rows, mut made) = (Rows::new(source.chunks()?), Vec::new());
    let mut take =
        |_: &str, row: PairRow, rest: Rest| match row.ends.map(|ends| ends.map(str::parse)) {
            _ if made.len() == MAX_PAIRS => {
                let limit = counted(MAX_PAIRS, "pair");
                Err(Error::at(row.line, format!("the file is past the limit of {limit}: split it")))
            }
            Some([Ok(from), Ok(to)]) => {
                made.push(make([from, to], &row, rest));
                Ok(())
            }
            _ => Err(row.fault()),
        };
    while rows.read(&mut take)?.is_some() {}
    Ok((made, rows.notes))
}

/// The first text past the last heading, unless it can be a further clue.
fn surplus_cell<'r>(headings: &[String], row: &'r Record) -> Option<&'r str> {
    headings.last().filter(|last| !last.starts_with("clue"))?;
    (headings.len()..row.width()).map(|column| row.prose(column).trim()).find(|it| !it.is_empty())
}

/// A JSON value as a cell would have it.
fn as_text(value: &Value) -> Cow<'_, str> {
    match value {
        Value::Null => "".into(),
        Value::String(text) => text.into(),
        Value::Array(items) => items.iter().map(as_text).collect::<Vec<_>>().join(",").into(),
        other => other.to_string().into(),
    }
}

fn filled(text: &str) -> Option<String> {
    (!text.trim().is_empty()).then(|| text.into())
}

fn ladder(text: &str) -> Result<Vec<Word>, Error> {
    let is_between = |c| is_blank(c) || is_quote(c) || ",;|/>-–—→⇒[]".contains(c);
    text.split(is_between).filter(|word| !word.is_empty()).map(str::parse).collect()
}

/// Each meaning has its names with spaces between them, the usual one first.
fn one_of<T>(text: &str, meanings: [(&str, T); 2]) -> Result<T, Error> {
    let [a, b] = meanings.each_ref().map(|(names, _)| names.split(' ').next().unwrap_or_default());
    let is_meant = |names: &str| names.split(' ').any(|name| name.eq_ignore_ascii_case(text));
    let meant = meanings.into_iter().find(|(names, _)| is_meant(names));
    let neither = || Error::refused(format!("{} is neither “{a}” nor “{b}”", quote(text)));
    Ok(meant.ok_or_else(neither)?.1)
}
