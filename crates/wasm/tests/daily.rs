//! The daily schedule holds words, so it must stay true as the word data is mended.

use std::collections::HashSet;

use wordladder_core::{ALL_LENGTHS, Rules, Solver, Word, WordList};

const SCHEDULE: &str = include_str!("../../../web/daily.csv");

/// Each day's date, ends and par.
fn days() -> Vec<(&'static str, [Word; 2], usize)> {
    let rows = SCHEDULE.strip_prefix("date,from,to,steps\n").expect("the header").lines();
    let day = |row: &'static str| match row.split(',').collect::<Vec<_>>()[..] {
        [date, from, to, par] => {
            (date, [from, to].map(|w| w.parse().unwrap()), par.parse().unwrap())
        }
        _ => panic!("{row} is not a day"),
    };
    let days: Vec<_> = rows.map(day).collect();
    assert!(days.len() > 4 * 365, "the schedule has only {} days", days.len());
    days
}

#[test]
fn every_par_still_holds() {
    let list = WordList::english(ALL_LENGTHS);
    let solver = Solver::new(&list, &Rules::default());
    for (date, [from, to], par) in days() {
        assert!(list.contains(&from), "{date}: {from} has left the list");
        assert_eq!(solver.par(&from, &to), Some(par), "{date}: {from} to {to}");
    }
}

#[test]
fn no_pair_comes_twice() {
    let mut seen = HashSet::new();
    for (date, mut ends, _) in days() {
        ends.sort();
        assert!(seen.insert(ends), "{date} repeats an earlier day");
    }
}

#[test]
fn no_day_is_missing() {
    let first: jiff::civil::Date = "2026-12-01".parse().unwrap();
    for (expected, (date, ..)) in first.series(jiff::Span::new().days(1)).zip(days()) {
        assert_eq!(date, expected.to_string());
    }
}
