//! A run of puzzles or chains, some of them swapped for others.

mod request;
mod row;

use serde::Serialize;
use tsify::Tsify;
use wordladder_core::{Error, Lexicon, Note, Puzzle, PuzzleMaker, Solver, Work};

pub use request::SheetRequest;
pub use row::{Contents, Part, Row, csv};

use crate::{Failure, Lists, Notice, given, rung::Rung, word_box};
use request::Draw;

const NONE_LEFT: &str = "no other puzzle meets these conditions, so there is none to swap in";

#[derive(Debug, Serialize, Tsify)]
pub struct Sheet {
    pub parts: Vec<Part>,
    /// The tiles of each puzzle's ends, through all the parts.
    pub ends: Vec<(Rung, Rung)>,
    pub notes: Vec<Notice>,
}

/// The topics of the English words.
pub fn themes() -> Result<Vec<String>, Failure> {
    Ok(Lexicon::default().themes()?.map(Into::into).collect())
}

pub fn make(lists: &mut Lists, asked: &SheetRequest) -> Result<Sheet, Failure> {
    let (words, left_out) = given(&asked.words).map(word_box::read).transpose()?.unzip();
    let (draws, rules) = (asked.parts(words)?, asked.rules()?);
    let list = lists.get(&asked.list, draws[0].1.builtin_lengths(rules.moves))?;
    let maker = PuzzleMaker::new(&Solver::new(list, &rules));

    let (mut runs, mut notes) = (Vec::new(), Vec::from_iter(left_out.flatten()));
    for (name, draw) in &draws {
        let (puzzles, advice) = run(&maker, draw).map_err(|error| in_part(name, error))?;
        runs.push(puzzles);
        notes.extend(advice.into_iter().filter(|note| !notes.contains(note)).collect::<Vec<_>>());
    }

    let (places, mut first) = (asked.swapped_places(runs.iter().map(Vec::len).sum())?, 0);
    let mut has_run_out = false;
    for ((_, draw), puzzles) in draws.iter().zip(&mut runs) {
        let within = places.iter().filter_map(|place| place.checked_sub(first));
        let within: Vec<usize> = within.filter(|&place| place < puzzles.len()).collect();
        has_run_out |= swap(&maker, draw, puzzles, &within)? < within.len();
        first += puzzles.len();
    }
    notes.extend(has_run_out.then(|| Note::new(NONE_LEFT)));

    let ends = runs.iter().flatten().map(|it| (Rung::end(it.from()), Rung::end(it.to())));
    let parts = draws.iter().zip(&runs).map(|(&(name, _), puzzles)| Part {
        name: name.into(),
        rows: puzzles.iter().map(Row::from).collect(),
    });
    let notes = notes.iter().map(Notice::from).collect();
    Ok(Sheet { parts: parts.collect(), ends: ends.collect(), notes })
}

fn run(maker: &PuzzleMaker, draw: &Draw) -> Result<(Vec<Puzzle>, Vec<Note>), Error> {
    Ok(match draw {
        Draw::Chains(request) => maker.chains(request, Work::default())?.with_advice(),
        Draw::Puzzles(request) => maker.draw(request, Work::default())?.with_advice(),
    })
}

/// The core counts the puzzles of one part, and the user asked for those of all.
fn in_part(name: &str, mut error: Error) -> Error {
    if let Error::TooFewPuzzles { notes, .. } = &mut error
        && let Some(note) = notes.first_mut().filter(|_| !name.is_empty())
    {
        note.cause = format!("for the {name} section, {}", note.cause);
    }
    error
}

/// A longer run only adds to the end, so a swap takes the next puzzle of the run and moves no other.
/// Returns how many swaps there were puzzles for.
fn swap(
    maker: &PuzzleMaker,
    draw: &Draw,
    puzzles: &mut [Puzzle],
    places: &[usize],
) -> Result<usize, Error> {
    if places.is_empty() {
        return Ok(0);
    }
    let (longer, _) = run(maker, &draw.up_to(puzzles.len() + places.len()))?;
    let spares = longer.into_iter().skip(puzzles.len());
    let swapped = spares.len();
    for (&place, spare) in places.iter().zip(spares) {
        puzzles[place] = spare;
    }
    Ok(swapped)
}

#[cfg(test)]
mod tests {
    use wordladder_core::WordList;

    use super::*;

    fn pairs(lists: &mut Lists, request: &SheetRequest) -> Result<Vec<[String; 2]>, Failure> {
        Ok(make(lists, request)?.ends.into_iter().map(|(from, to)| [from.word, to.word]).collect())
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
        assert_eq!(last.parts[0].rows[0].ladder, beyond.parts[0].rows[0].ladder);
    }

    #[test]
    fn a_book_rises_in_grade_and_a_swap_keeps_to_its_part() {
        let mut request = SheetRequest {
            number: "8".into(),
            seed: "1".into(),
            difficulty: "rising".into(),
            ..Default::default()
        };
        let before = pairs(&mut Lists::default(), &request).unwrap();
        request.swaps = "4,8".into();
        let after = pairs(&mut Lists::default(), &request).unwrap();
        assert!((1..=8).filter(|at| before[at - 1] != after[at - 1]).eq([4, 8]));
        let parts = make(&mut Lists::default(), &request).unwrap().parts;
        let grades = parts.iter().flat_map(|part| &part.rows).map(|row| &row.difficulty[..1]);
        assert_eq!(grades.collect::<String>(), "eeemmmhh");
    }
}
