//! A run of puzzles, some of them swapped for others.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wordladder_core::{Error, Puzzle, PuzzleRequest, Rules, Solver, Word, Work};
use wordladder_render::{puzzle_csv_header, puzzle_csv_row};

use crate::{
    Failure,
    lists::Lists,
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
    pub notes: Vec<String>,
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
    let mut request = asked.for_core()?;
    let mut rules = Rules::default();
    rules.common = asked.common;
    let list = lists.get(request.english_lengths(rules.moves))?;
    let solver = Solver::new(list, &rules);

    let generator = solver.generate(&request, Work::default())?;
    let mut notes = generator.notes().to_vec();
    let mut puzzles: Vec<Puzzle> = generator.collect();
    for place in asked.swapped_places(puzzles.len())? {
        request.exclude.push(ends(&puzzles[place]).map(Word::clone));
        let Some(other) = replacement(&solver, &request, &puzzles, place) else {
            notes.push(NONE_LEFT.into());
            break;
        };
        puzzles[place] = other;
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

/// Leaving a pair out can move other puzzles too, so only one is taken from the new run: that
/// which shares the fewest ends with the old, and then the one in the same place.
fn replacement(
    solver: &Solver,
    request: &PuzzleRequest,
    old: &[Puzzle],
    place: usize,
) -> Option<Puzzle> {
    let run = solver.generate(request, Work::default()).ok()?;
    let shared = |a: &Puzzle, b: &Puzzle| ends(a).iter().filter(|e| ends(b).contains(e)).count();
    let fresh = run.enumerate().filter(|(_, new)| old.iter().all(|old| shared(old, new) < 2));
    let overlap = |new: &Puzzle| old.iter().map(|old| shared(old, new)).sum::<usize>();
    let best = fresh.min_by_key(|(index, new)| (overlap(new), *index != place));
    best.map(|(_, puzzle)| puzzle)
}

fn ends(puzzle: &Puzzle) -> [&Word; 2] {
    [puzzle.from(), puzzle.to()]
}

fn csv(puzzles: &[Puzzle]) -> String {
    let header = puzzles.first().map(puzzle_csv_header);
    header.into_iter().chain(puzzles.iter().map(puzzle_csv_row)).collect()
}

impl SheetRequest {
    fn for_core(&self) -> Result<PuzzleRequest, Error> {
        let mut request = PuzzleRequest::default();
        request.lengths = given(&self.length).map(|text| range("--length", text)).transpose()?;
        request.steps = given(&self.steps).map(|text| range("--steps", text)).transpose()?;
        request.number =
            given(&self.number).map(|text| whole("--number", text, 1..=MAX_PUZZLES)).transpose()?;
        request.seed = whole("--seed", &self.seed, 0..=u64::MAX)?;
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
    fn the_only_puzzle_cannot_be_swapped() {
        let mut lists = Lists::of("cold cord card ward warm");
        let request = SheetRequest { seed: "1".into(), swaps: "1".into(), ..Default::default() };
        let sheet = make(&mut lists, &request).unwrap();
        assert_eq!((sheet.puzzles.len(), sheet.notes), (1, vec![NONE_LEFT.to_string()]));
    }
}
