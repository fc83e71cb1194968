//! The rows of `web/daily.tsv`.

use jiff::civil::Date;
use wordladder_core::{Dictionary, Word};

pub const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/daily.tsv");

pub struct Day {
    pub date: Date,
    pub ends: [Word; 2],
    pub par: usize,
    pub dictionary: Dictionary,
    pub caption: Option<String>,
}

impl Day {
    fn read(row: &str) -> Option<Self> {
        let mut cells = row.split('\t');
        Some(Self {
            date: cells.next()?.parse().ok()?,
            ends: [cells.next()?.parse().ok()?, cells.next()?.parse().ok()?],
            par: cells.next()?.parse().ok()?,
            dictionary: cells.next()?.parse().ok()?,
            caption: cells.next().map(String::from),
        })
    }
}

impl std::fmt::Display for Day {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { date, ends: [from, to], par, dictionary, caption } = self;
        write!(f, "{date}\t{from}\t{to}\t{par}\t{dictionary}")?;
        caption.iter().try_for_each(|caption| write!(f, "\t{caption}"))
    }
}

pub fn days() -> Vec<Day> {
    let text = std::fs::read_to_string(PATH).expect("the schedule");
    let day = |row| Day::read(row).unwrap_or_else(|| panic!("{PATH}: “{row}” is not a day"));
    text.lines().skip(1).map(day).collect()
}
