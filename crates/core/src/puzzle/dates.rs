//! Dates as they are asked for, and as spreadsheets save them.

use jiff::civil::Date;

use crate::{Error, wording::quote};

/// A year of two digits comes first only between dashes, as a cut form of YYYY-MM-DD.
const SAVED_FORMS: [&str; 18] = [
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%d.%m.%Y",
    "%d-%m-%Y",
    "%d/%m/%Y",
    "%m/%d/%Y",
    "%y-%m-%d",
    "%d.%m.%y",
    "%d-%m-%y",
    "%m-%d-%y",
    "%d/%m/%y",
    "%m/%d/%y",
    "%d-%b-%y",
    "%d-%b-%Y",
    "%d %b %Y",
    "%d %B %Y",
    "%b %d, %Y",
    "%B %d, %Y",
];

/// What a spreadsheet adds to a date that it takes for a moment.
const MIDNIGHT: [&str; 4] = [" 00:00:00", "T00:00:00", " 00:00", " 0:00"];

pub(super) fn parse_date(text: &str) -> Result<Date, Error> {
    let date = text.parse().ok().filter(|date: &Date| date.to_string() == text);
    date.ok_or_else(|| {
        Error::refused(format!("{} is not a date of the form YYYY-MM-DD", quote(text)))
    })
}

/// The dates of one file as YYYY-MM-DD, where its texts can be read in only one way.
pub(super) fn read_saved(texts: &[&str]) -> Result<Vec<String>, String> {
    let read = |form, text: &str| {
        let text = MIDNIGHT.iter().find_map(|time| text.strip_suffix(time)).unwrap_or(text);
        // `%Y` would take a year of two digits as it stands.
        let saved = Date::strptime(form, text).ok().filter(|date| date.year() >= 1000);
        saved.or_else(|| parse_date(text).ok())
    };
    let readings =
        SAVED_FORMS.map(|form| texts.iter().map_while(|text| read(form, text)).collect::<Vec<_>>());
    let best = readings.iter().max_by_key(|dates| dates.len()).expect("there are forms");
    let mut rivals = readings.iter().filter(|dates| dates.len() == best.len());
    let doubt = rivals.find_map(|dates| dates.iter().zip(best).position(|(a, b)| a != b));
    let (text, cause) = match (texts.get(best.len()), doubt) {
        (Some(text), _) => (text, "cannot be read as a date"),
        (None, Some(at)) => {
            (&texts[at], "could have its day, month and year in more than one order")
        }
        (None, None) => return Ok(best.iter().map(Date::to_string).collect()),
    };
    Err(format!("{} {cause}; save the dates as YYYY-MM-DD", quote(text)))
}
