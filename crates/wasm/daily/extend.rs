//! Adds weeks of linked puzzles to the daily schedule. Points rise from Monday to Saturday.

mod schedule;

use std::{collections::BTreeMap, env, error::Error, fs::File, io::Write};

use jiff::ToSpan;
use schedule::Day;
use wordladder_core::{
    Dictionary, ListRecipe, Puzzle, PuzzleMaker, PuzzleRequest, Rules, Solver, Work,
};

/// Longer ladders and words do not suit a phone.
const STEPS: std::ops::RangeInclusive<usize> = 3..=8;
const LENGTHS: std::ops::RangeInclusive<usize> = 3..=6;
/// The days before a word is an end again, where there is a choice.
const REST_DAYS: usize = 45;

/// The unused puzzles of each number of points, in a random order.
type Stock = BTreeMap<usize, Vec<Puzzle>>;

fn main() -> Result<(), Box<dyn Error>> {
    let weeks = env::args().nth(1).and_then(|weeks| weeks.parse().ok());
    let weeks: usize = weeks.ok_or("usage: scripts/extend-daily WEEKS")?;
    let mut days = schedule::days();
    let first = days.last().ok_or("the schedule has no day to follow")?.date.tomorrow()?;
    let mut stock = unused_puzzles(&days)?;
    let plan = plan(&stock, weeks).ok_or("too few linked pairs are left: add some to links.tsv")?;

    let old = days.len();
    for (index, date) in first.series(1.day()).take(7 * weeks).enumerate() {
        // A run that starts in midweek ends with the rest of its first week.
        let weekday = date.weekday().to_monday_zero_offset() as usize;
        let week = (index + first.weekday().to_monday_zero_offset() as usize) / 7 % weeks;
        let choice = stock.get_mut(&plan[week][weekday]).expect("the plan is made of the stock");
        let recent = &days[days.len().saturating_sub(REST_DAYS)..];
        let is_rested = |puzzle: &Puzzle| {
            let mut ends = recent.iter().flat_map(|day| &day.ends);
            ends.all(|end| end != puzzle.from() && end != puzzle.to())
        };
        let puzzle = choice.remove(choice.iter().position(is_rested).unwrap_or(0));
        let (ends, par) = ([puzzle.from().clone(), puzzle.to().clone()], puzzle.steps());
        days.push(Day { date, ends, par, dictionary: Dictionary::Huge, caption: puzzle.caption });
    }
    let rows: String = days[old..].iter().map(|day| format!("{day}\n")).collect();
    File::options().append(true).open(schedule::PATH)?.write_all(rows.as_bytes())?;
    eprintln!("The schedule now runs to {}", days[days.len() - 1].date);
    Ok(())
}

fn unused_puzzles(days: &[Day]) -> Result<Stock, Box<dyn Error>> {
    let list = ListRecipe::default().dictionary(Dictionary::Huge).builtin_list(LENGTHS)?;
    let maker = PuzzleMaker::new(&Solver::new(&list, &Rules::default()));
    let mut request = PuzzleRequest::default();
    (request.run.length, request.steps) = (Some(LENGTHS), Some(STEPS));
    (request.run.linked, request.run.clues) = (true, true);
    let mut request = request.number(100_000).seed(days.len() as u64);
    request.run.or_fewer = true;
    request.exclude =
        days.iter().map(|day| day.ends.clone()).map(wordladder_core::Puzzle::pair).collect();
    let mut stock = Stock::new();
    for puzzle in maker.draw(&request, Work::default())? {
        stock
            .entry(maker.points(&puzzle).ok_or("a puzzle has no ladder")?)
            .or_default()
            .push(puzzle);
    }
    Ok(stock)
}

/// The points of each day of each week, from Monday.
///
/// Sundays take what is most plentiful. The rest is thinned evenly, sorted, and cut into six runs,
/// one for each weekday. A week takes the same place in each run, so its days lie `weeks` apart.
/// No number of points is kept more than `weeks` times, so each day has more than the one before.
fn plan(stock: &Stock, weeks: usize) -> Option<Vec<[usize; 7]>> {
    let mut left: Vec<_> = stock.iter().map(|(&points, puzzles)| (puzzles.len(), points)).collect();
    let mut sundays = Vec::new();
    for _ in 0..weeks {
        let (count, points) = left.iter_mut().max()?;
        *count = count.checked_sub(1)?;
        sundays.push(*points);
    }
    let capped = left.iter().flat_map(|&(count, points)| vec![points; count.min(weeks)]);
    let sorted: Vec<usize> = capped.collect();
    let week = |week: usize| {
        let weekday = |day: usize| sorted[(day * weeks + week) * sorted.len() / (6 * weeks)];
        std::array::from_fn(|day| if day < 6 { weekday(day) } else { sundays[week] })
    };
    // Easy weeks and hard ones are mixed by the golden ratio, which spreads any run evenly.
    let mut order: Vec<usize> = (0..weeks).collect();
    order.sort_by_key(|&week| (week as u32).wrapping_mul(0x9e37_79b9));
    (sorted.len() >= 6 * weeks).then(|| order.into_iter().map(week).collect())
}
