//! The one table of a row's fields: the name of each, its value, and how it is read back.

use std::borrow::Cow;

use serde::{Serialize, Serializer, ser::SerializeMap};
use serde_json::Value;

use super::puzzle::{Puzzle, PuzzleKind};
use crate::{Error, Word, wording::quote};

/// The value of one field of a puzzle's row.
#[derive(Debug, Serialize)]
#[serde(untagged)]
#[expect(missing_docs, reason = "each is the JSON value of that type")]
pub enum Field<'a> {
    Text(Cow<'a, str>),
    Number(usize),
    Flag(bool),
    Words(&'a [Word]),
    /// A table has a column for each.
    Clues(&'a [Option<String>]),
    Spellings(&'a [Vec<String>]),
    Json(&'a Value),
}

pub(super) struct Column {
    pub name: &'static str,
    /// `None` where the puzzle has nothing to say.
    pub get: fn(&Puzzle) -> Option<Field<'_>>,
    /// Takes a cell that is not empty.
    pub set: fn(&mut Puzzle, &str) -> Result<(), Error>,
}

/// In the order of a row. Scripts rely on that order, so a new column goes last.
pub(super) const COLUMNS: &[Column] = &[
    Column {
        name: "kind",
        get: |p| text("chain").filter(|_| p.kind == PuzzleKind::Chain),
        set: |p, cell| {
            let kinds = [("chain", PuzzleKind::Chain), ("shortest", PuzzleKind::Shortest)];
            put(&mut p.kind, one_of(cell, kinds)?)
        },
    },
    // The ends are read together, since they go by many headings.
    Column { name: "from", get: |p| text(p.from().as_str()), set: |_, _| Ok(()) },
    Column { name: "to", get: |p| text(p.to().as_str()), set: |_, _| Ok(()) },
    Column {
        name: "steps",
        get: |p| (!p.ladder.is_empty()).then(|| Field::Number(p.steps())),
        set: |_, _| Ok(()),
    },
    Column { name: "ladder", get: |p| words(&p.ladder), set: |p, c| put(&mut p.ladder, split(c)?) },
    Column {
        name: "count",
        get: |p| p.is_graded().then(|| Field::Text(p.count.to_string().into())),
        // A spreadsheet rounds a long count, and it is worked out again in any case.
        set: |p, cell| put(&mut p.count, whole(cell).parse().unwrap_or_default()),
    },
    Column {
        name: "difficulty",
        get: |p| text(p.difficulty.name()).filter(|_| p.is_graded()),
        set: |p, cell| put(&mut p.difficulty, cell.parse()?),
    },
    Column {
        name: "date",
        get: |p| text(p.date.as_deref()?),
        set: |p, cell| put(&mut p.date, Some(cell.into())),
    },
    Column {
        name: "par_over",
        get: |p| text("common").filter(|_| p.par_over_common),
        set: |p, c| put(&mut p.par_over_common, one_of(c, [("common", true), ("all", false)])?),
    },
    Column {
        name: "moves",
        get: |p| text(stated(&p.rules.moves)?.to_string()),
        set: |p, cell| put(&mut p.rules.moves, cell.parse()?),
    },
    Column {
        name: "language",
        get: |p| text(p.rules.language.code()).filter(|_| !p.rules.language.is_default()),
        set: |p, cell| put(&mut p.rules.language, cell.parse()?),
    },
    Column {
        name: "dictionary",
        get: |p| text(stated(&p.rules.dictionary)?.name()),
        set: |p, cell| put(&mut p.rules.dictionary, cell.parse()?),
    },
    Column {
        name: "ignore_accents",
        get: |p| p.rules.ignore_accents.then_some(Field::Flag(true)),
        set: |p, cell| put(&mut p.rules.ignore_accents, one_of(cell, TRUTHS)?),
    },
    Column {
        name: "age",
        get: |p| Some(Field::Number(p.rules.age?.years().into())),
        set: |p, cell| put(&mut p.rules.age, Some(whole(cell).parse()?)),
    },
    Column {
        name: "coarse",
        get: |p| p.coarse.then_some(Field::Flag(true)),
        set: |p, cell| put(&mut p.coarse, one_of(cell, TRUTHS)?),
    },
    Column {
        name: "caption",
        get: |p| text(p.caption.as_deref()?),
        set: |p, cell| put(&mut p.caption, Some(cell.into())),
    },
    Column {
        name: "clues",
        get: |p| (!p.clues.is_empty()).then(|| Field::Clues(&p.clues)),
        set: |_, _| {
            let place = "its own column, such as clue_1, or its own item of an array";
            Err(Error::refused(format!("each clue needs {place}")))
        },
    },
    Column {
        name: "spellings",
        get: |p| (!p.spellings.is_empty()).then(|| Field::Spellings(&p.spellings)),
        set: |p, cell| {
            let of_word = |word: &str| word.split('-').map(Into::into).collect();
            put(&mut p.spellings, cell.split([' ', ',']).map(of_word).collect())
        },
    },
    Column {
        name: "lesson",
        get: |p| text(p.lesson.as_deref()?),
        set: |p, cell| put(&mut p.lesson, Some(cell.into())),
    },
    Column {
        name: "top",
        get: |p| p.rules.top.map(Field::Number),
        set: |p, cell| match whole(cell).parse() {
            Ok(top) => put(&mut p.rules.top, Some(top)),
            Err(_) => Err(Error::refused(format!("{} is not a whole number", quote(cell)))),
        },
    },
    Column {
        name: "add",
        get: |p| words(&p.rules.add),
        set: |p, c| put(&mut p.rules.add, split(c)?),
    },
    Column {
        name: "list_fingerprint",
        get: |p| text(p.list.as_deref()?),
        set: |p, cell| put(&mut p.list, Some(cell.to_lowercase())),
    },
];

/// A spreadsheet saves a truth value in its own language.
const TRUTHS: [(&str, bool); 2] =
    [("true 1 yes vrai wahr verdadero", true), ("false 0 no faux falsch falso", false)];

impl Puzzle {
    /// The fields of its row that say something, in order, and then the user's own.
    pub fn fields(&self) -> impl Iterator<Item = (&str, Field<'_>)> {
        let ours = COLUMNS.iter().filter_map(|column| Some((column.name, (column.get)(self)?)));
        ours.chain(self.extra.iter().map(|(name, value)| (name.as_str(), Field::Json(value))))
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut row = serializer.serialize_map(None)?;
        self.fields().try_for_each(|(name, field)| row.serialize_entry(name, &field))?;
        row.end()
    }
}

impl<'a> Field<'a> {
    /// The value as a table's cell has it: `c-a-t sh-i-p` for spellings, and nothing for clues.
    pub fn into_cell(self) -> Cow<'a, str> {
        let spaced = |items: &mut dyn Iterator<Item = Cow<str>>| {
            Cow::Owned(items.collect::<Vec<_>>().join(" "))
        };
        match self {
            Self::Text(text) => text,
            Self::Number(number) => number.to_string().into(),
            Self::Flag(flag) => flag.to_string().into(),
            Self::Words(words) => spaced(&mut words.iter().map(|word| word.as_str().into())),
            Self::Spellings(words) => spaced(&mut words.iter().map(|word| word.join("-").into())),
            Self::Clues(_) | Self::Json(Value::Null) => "".into(),
            Self::Json(Value::String(text)) => text.into(),
            Self::Json(other) => other.to_string().into(),
        }
    }
}

fn text<'a>(text: impl Into<Cow<'a, str>>) -> Option<Field<'a>> {
    Some(Field::Text(text.into()))
}

fn words(words: &[Word]) -> Option<Field<'_>> {
    (!words.is_empty()).then_some(Field::Words(words))
}

/// A row says nothing of a rule that has its default.
fn stated<T: Default + PartialEq>(rule: &T) -> Option<&T> {
    (*rule != T::default()).then_some(rule)
}

fn put<T>(field: &mut T, value: T) -> Result<(), Error> {
    *field = value;
    Ok(())
}

fn split(cell: &str) -> Result<Vec<Word>, Error> {
    let is_between = |c: char| c.is_whitespace() || ",;|/>-–—→⇒[]\"'“”‘’«»".contains(c);
    cell.split(is_between).filter(|word| !word.is_empty()).map(str::parse).collect()
}

/// Without the zeros that a spreadsheet puts after a point.
pub(super) fn whole(cell: &str) -> &str {
    let parts = cell.split_once(['.', ',']).filter(|(_, rest)| rest.bytes().all(|b| b == b'0'));
    parts.map_or(cell, |(whole, _)| whole)
}

/// Each meaning has its names with spaces between them, the usual one first.
fn one_of<T>(cell: &str, meanings: [(&str, T); 2]) -> Result<T, Error> {
    let [a, b] = meanings.each_ref().map(|(names, _)| names.split(' ').next().unwrap_or_default());
    let is_meant = |names: &str| names.split(' ').any(|name| name.eq_ignore_ascii_case(cell));
    let meant = meanings.into_iter().find(|(names, _)| is_meant(names));
    let neither = || Error::refused(format!("{} is neither “{a}” nor “{b}”", quote(cell)));
    Ok(meant.ok_or_else(neither)?.1)
}
