//! A run of puzzles, some of them swapped for others.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wordladder_core::{
    Error, Generator, Note, Puzzle, PuzzleMaker, PuzzleRequest, Rules, Setting, Solver, Work,
};
use wordladder_render::{puzzle_csv_header, puzzle_csv_row};

use crate::{
    Failure,
    lists::{ListSettings, Lists},
    notice::{Notice, label},
    rung::{Rung, rungs},
    typed::{given, range, whole},
};

/// The page shows every puzzle, and a link must not be able to ask for hours of work.
const MAX_PUZZLES: usize = 500;
const MAX_SWAPS: usize = 500;

const NONE_LEFT: &str = "no other puzzle meets these conditions, so there is none to swap in";

/// The conditions as they were typed. One that is empty takes the command line's default.
#[derive(Debug, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct SheetRequest {
    /// A number or a range, as are `steps`.
    pub length: String,
    pub steps: String,
    pub number: String,
    pub seed: String,
    pub difficulty: String,
    pub unique: bool,
    pub common: bool,
    /// The places, from 1, of the puzzles that were swapped: in order, with commas between.
    pub swaps: String,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Sheet {
    pub puzzles: Vec<SheetPuzzle>,
    pub notes: Vec<Notice>,
    pub csv: String,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SheetPuzzle {
    pub from: Rung,
    pub to: Rung,
    pub ladder: Vec<Rung>,
    pub count: String,
    pub difficulty: &'static str,
    pub par_over_common: bool,
}

pub fn make(lists: &mut Lists, asked: &SheetRequest) -> Result<Sheet, Failure> {
    let request = asked.for_core()?;
    let mut rules = Rules::default();
    rules.common = asked.common;
    let list = lists.get(&ListSettings::default(), request.english_lengths(rules.moves))?;
    let solver = Solver::new(list, &rules);

    let number = request.number.unwrap_or(1);
    let places = asked.swapped_places(number)?;
    let mut run = run_with_spares(&solver, &request, number, places.len())?;
    let mut notes = run.advice().iter().map(Notice::from).collect::<Vec<_>>();
    let mut puzzles: Vec<Puzzle> = run.by_ref().take(number).collect();
    if run.len() < places.len() {
        notes.push(Notice::from(&Note::new(NONE_LEFT)));
    }
    for (place, spare) in places.into_iter().zip(run) {
        puzzles[place] = spare;
    }

    let shown = |puzzle: &Puzzle| SheetPuzzle {
        from: Rung::end(puzzle.from()),
        to: Rung::end(puzzle.to()),
        ladder: rungs(list, &puzzle.ladder, puzzle.to()),
        count: puzzle.count.to_string(),
        difficulty: puzzle.difficulty.name(),
        par_over_common: puzzle.par_over_common,
    };
    Ok(Sheet { puzzles: puzzles.iter().map(shown).collect(), notes, csv: csv(&puzzles) })
}

/// A longer run only adds to the end, so a swap takes the next puzzle of the run and moves no other.
/// Where there are not enough `spares`, the run has all that there are.
fn run_with_spares<'a>(
    solver: &Solver<'a>,
    request: &PuzzleRequest,
    number: usize,
    spares: usize,
) -> Result<Generator<'a>, Error> {
    let run = |spares: usize| {
        let mut longer = request.clone();
        longer.number = Some(number + spares);
        PuzzleMaker::new(solver).draw(&longer, Work::default())
    };
    match run(spares) {
        Err(Error::TooFewPuzzles { exist, .. }) if spares > 0 => run(exist.saturating_sub(number)),
        outcome => outcome,
    }
}

fn csv(puzzles: &[Puzzle]) -> String {
    let header = puzzles.first().map(puzzle_csv_header);
    header.into_iter().chain(puzzles.iter().map(puzzle_csv_row)).collect()
}

impl SheetRequest {
    fn for_core(&self) -> Result<PuzzleRequest, Error> {
        let mut request = PuzzleRequest::default();
        request.lengths =
            given(&self.length).map(|text| range(&label(Setting::Length), text)).transpose()?;
        request.steps =
            given(&self.steps).map(|text| range(&label(Setting::Steps), text)).transpose()?;
        request.number = given(&self.number)
            .map(|text| whole(&label(Setting::Number), text, 1..=MAX_PUZZLES))
            .transpose()?;
        request.seed = whole(&label(Setting::Seed), &self.seed, 0..=u64::MAX)?;
        request.difficulty = given(&self.difficulty).map(str::parse).transpose()?;
        request.unique = self.unique;
        Ok(request)
    }

    fn swapped_places(&self, puzzles: usize) -> Result<Vec<usize>, Error> {
        let places = self.swaps.split(',').filter_map(given);
        if places.clone().count() > MAX_SWAPS {
            return Err(Error::Request(format!("that is over {MAX_SWAPS} swaps: try a new seed")));
        }
        places.map(|place| Ok(whole("a swap", place, 1..=puzzles)? - 1)).collect()
    }
}

#[cfg(test)]
mod tests {
    use wordladder_core::WordList;

    use super::*;

    fn pairs(lists: &mut Lists, request: &SheetRequest) -> Result<Vec<[String; 2]>, Failure> {
        let puzzles = make(lists, request)?.puzzles.into_iter();
        Ok(puzzles.map(|puzzle| [puzzle.from.word, puzzle.to.word]).collect())
    }

    #[test]
    fn a_swap_changes_one_puzzle_and_never_brings_one_back() {
        let mut lists = Lists::default();
        lists.own = Some(WordList::english(4..=4));
        let mut request =
            SheetRequest { number: "200".into(), seed: "1".into(), ..Default::default() };
        let mut before = pairs(&mut lists, &request).unwrap();
        let mut seen = before.clone();
        for place in [1, 1, 1, 7, 200, 30, 7, 2] {
            request.swaps += &format!("{place},");
            let after = pairs(&mut lists, &request).unwrap();
            let changed: Vec<_> = (1..=200).filter(|at| before[at - 1] != after[at - 1]).collect();
            assert_eq!(changed, [place]);
            assert!(!seen.contains(&after[place - 1]));
            seen.push(after[place - 1].clone());
            before = after;
        }
    }

    #[test]
    fn swaps_end_when_the_puzzles_run_out() {
        // Three pairs are four or five steps apart.
        let mut lists = Lists::of("cold cord card ward warm farm");
        let mut sheet = |swaps: &str| {
            let request =
                SheetRequest { seed: "1".into(), swaps: swaps.into(), ..Default::default() };
            make(&mut lists, &request).unwrap()
        };
        let (last, beyond) = (sheet("1,1"), sheet("1,1,1,1,1"));
        let has_run_out = |sheet: &Sheet| sheet.notes.iter().any(|note| note.cause == NONE_LEFT);
        assert_eq!([&last, &beyond].map(has_run_out), [false, true]);
        assert_eq!(last.csv, beyond.csv);
    }
}
