//! Makes the puzzles that are pinned to days, before the draw fills the others.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::{
    calendar::{Grades, Pinned, Wish},
    freshness::MONTH,
    pool::MAX_EFFORT,
    request::PuzzleRequest,
};
use crate::{
    Error, Note, Puzzle, PuzzleMaker, RunSettings, Work,
    puzzle::dates::{parse_date, read_saved},
    wording::quote,
};

impl PuzzleMaker<'_> {
    /// Pins of other days are passed over, so that one file serves a year's runs. The puzzles get
    /// only the clues that their pins gave.
    pub(super) fn pinned(
        &self,
        request: &PuzzleRequest,
        days: usize,
        notes: &mut Vec<Note>,
        work: Work,
    ) -> Result<Pinned, Error> {
        let mut pinned = Pinned::new();
        let Some(first) = request.first_day()?.filter(|_| !request.pin.is_empty()) else {
            return Ok(pinned);
        };
        let dates: Vec<&str> = request.pin.iter().map(|pin| pin.date.as_str()).collect();
        let dates = read_saved(&dates).map_err(Error::refused)?;
        let mut pins = BTreeMap::new();
        for (pin, date) in request.pin.iter().zip(dates) {
            let day = day_of(first, parse_date(&date)?).filter(|&day| day < days);
            if day.is_some_and(|day| pins.insert(day, pin).is_some()) {
                let cause = format!("{date} is pinned twice: keep one of its rows");
                return Err(Note { line: pin.line, ..Note::new(cause) }.into());
            }
        }
        notes.extend(pins.is_empty().then(|| Note::new("no pin is for a day of this run")));

        // Pairs come first, so that no theme takes one of them.
        for (&day, pin) in &pins {
            let Wish::Row(row) = &pin.wish else { continue };
            let row = Puzzle { line: pin.line, ..Puzzle::clone(row) };
            let made =
                self.complete(std::slice::from_ref(&row), &PuzzleRequest::default(), work)?;
            let (mut made, advice) = made.with_advice();
            notes.extend(
                advice.into_iter().filter(|note| !notes.contains(note)).collect::<Vec<_>>(),
            );
            let mut puzzle = made.remove(0);
            puzzle.caption = puzzle.caption.take().or_else(|| self.caption(&puzzle));
            pinned.insert(day, puzzle);
        }
        for (&day, pin) in &pins {
            let Wish::Theme(theme) = &pin.wish else { continue };
            let on_line = |note: Note| Error::from(Note { line: pin.line, ..note });
            let puzzle = match self.of_theme(request, theme, day, &pinned, work) {
                Err(Error::Refused(note)) => Err(on_line(*note)),
                other => other,
            }?;
            let none = Note::new(format!(
                "no puzzle of the theme {} is left under these conditions: \
                                          pin a pair to this day",
                quote(theme)
            ));
            pinned.insert(day, puzzle.ok_or_else(|| on_line(none))?);
        }
        Ok(pinned)
    }

    /// The puzzle that has the most of these: a caption, no word of a pin nearby, the day's grade.
    fn of_theme(
        &self,
        run: &PuzzleRequest,
        theme: &str,
        day: usize,
        pinned: &Pinned,
        work: Work,
    ) -> Result<Option<Puzzle>, Error> {
        let grades = run.grades_in_turn()?;
        let grade = Vec::from_iter(grades.get(day % grades.len().max(1)).copied());
        let nearby = pinned.range(day.saturating_sub(MONTH)..day + MONTH);
        let nearby = nearby.flat_map(|(_, puzzle)| &puzzle.ladder);
        let fresh = self.avoiding(nearby.filter_map(|word| self.solver.list.find(word)));
        let seed = run.run.seed.wrapping_add(day as u64);
        let mut request = PuzzleRequest {
            run: RunSettings { number: Some(1), seed, from: None, to: None, ..run.run.clone() },
            theme: Some(theme.into()),
            unique: run.unique,
            exclude: run.exclude.iter().chain(pinned.values()).cloned().collect(),
            ..PuzzleRequest::default()
        };
        let has_links = self.solver.list.lexicon().is_none_or(|its| its.has_part("links"));
        for linked in [has_links, false] {
            for (maker, grade) in [(&fresh, &grade[..]), (&fresh, &[]), (self, &[])] {
                (request.run.linked, request.difficulty) = (linked, Grades::InTurn(grade.into()));
                match maker.run(&request, MAX_EFFORT, work) {
                    Err(Error::TooFewPuzzles { .. }) => {}
                    run => return Ok(run?.0.next().map(|it| Puzzle { clues: Vec::new(), ..it })),
                }
            }
        }
        Ok(None)
    }
}

fn day_of(first: Date, date: Date) -> Option<usize> {
    usize::try_from(date.duration_since(first).as_hours() / 24).ok()
}
