//! What each day of a run should have: its grade, and any puzzle that is pinned to it.

use std::{collections::BTreeMap, str::FromStr};

use jiff::civil::Date;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};
use serde_json::{Map, Value};

use crate::{
    Difficulty::{self, Easy, Hard, Medium},
    Error, Note, Puzzle, Source,
    format::{Fields, headings, read_fields},
};

/// From Monday. As in newspapers, Saturday is the hardest day and Sunday is not.
const WEEK: [Difficulty; 7] = [Easy, Easy, Medium, Medium, Medium, Hard, Medium];

/// The grades of a run's puzzles. It parses from `weekly`, or from grades with commas between.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grades {
    /// One for each puzzle in turn, and then again. With none, any grade will do.
    InTurn(Vec<Difficulty>),
    /// By the weekday: easy on Monday and Tuesday, hard on Saturday, and else medium.
    Weekly,
}

impl Default for Grades {
    fn default() -> Self {
        Self::InTurn(Vec::new())
    }
}

impl Grades {
    /// The grade of each puzzle in turn, for a run that starts on this day.
    pub(in crate::puzzle) fn in_turn(&self, first: Option<Date>) -> Vec<Difficulty> {
        let weekday = first.map_or(0, |date| date.weekday().to_monday_zero_offset() as usize);
        match self {
            Self::InTurn(grades) => grades.clone(),
            Self::Weekly => [&WEEK[weekday..], &WEEK[..weekday]].concat(),
        }
    }
}

impl FromStr for Grades {
    type Err = Error;

    fn from_str(names: &str) -> Result<Self, Error> {
        if names.trim().eq_ignore_ascii_case("weekly") {
            return Ok(Self::Weekly);
        }
        let names = names.split(',').filter(|name| !name.trim().is_empty());
        names.map(str::parse).collect::<Result<_, _>>().map(Self::InTurn)
    }
}

impl Serialize for Grades {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::InTurn(grades) => grades.serialize(serializer),
            Self::Weekly => serializer.serialize_str("weekly"),
        }
    }
}

/// A day that gets a given pair, or a puzzle of a given theme. It deserializes from an object with
/// `date`, and `from` and `to` or `theme`.
#[derive(Clone, Debug)]
pub struct Pin {
    /// As it was written.
    pub(super) date: String,
    pub(super) line: Option<u64>,
    pub(super) wish: Wish,
}

#[derive(Clone, Debug)]
pub(super) enum Wish {
    Row(Box<Puzzle>),
    Theme(String),
}

/// Each pinned puzzle, under its place in the run.
pub(super) type Pinned = BTreeMap<usize, Puzzle>;

impl Pin {
    /// Reads a table of pins in any format.
    pub fn read_all(source: Source) -> Result<(Vec<Self>, Vec<Note>), Error> {
        let mut pins = Vec::new();
        let notes = read_fields(source, |line, fields| {
            let pin = Self::from_fields(fields).map_err(|cause| Error::at(line, cause))?;
            pins.push(Self { line: Some(line), ..pin });
            Ok(())
        })?;
        Ok((pins, notes))
    }

    fn from_fields(mut fields: Fields) -> Result<Self, String> {
        const FORM: &str = "a pin needs a “date”, with “from” and “to” or with a “theme”";
        let mut take = |name: &str| {
            let at = fields.iter().position(|(heading, _)| headings::plain(heading) == name)?;
            Some(fields.remove(at).1.as_str()?.trim().to_owned()).filter(|text| !text.is_empty())
        };
        let (date, theme) = (take("date").ok_or(FORM)?, take("theme"));
        let names: Vec<String> = fields.iter().map(|(name, _)| headings::plain(name)).collect();
        let is_filled = |at: usize| fields[at].1.as_str().is_some_and(|end| !end.trim().is_empty());
        let has_an_end =
            headings::find_ends(&names).is_some_and(|ends| ends.into_iter().any(is_filled));
        let wish = match theme {
            // A pair is more exact than the theme that it may stand beside.
            Some(theme) if !has_an_end => Wish::Theme(theme),
            _ if !has_an_end => return Err(FORM.into()),
            _ => Wish::Row(Puzzle::from_fields(fields, |_, _| {})?.into()),
        };
        Ok(Self { date, line: None, wish })
    }
}

impl<'de> Deserialize<'de> for Pin {
    fn deserialize<D: Deserializer<'de>>(given: D) -> Result<Self, D::Error> {
        let fields = Map::<String, Value>::deserialize(given)?;
        Self::from_fields(fields.into_iter().collect()).map_err(D::Error::custom)
    }
}
