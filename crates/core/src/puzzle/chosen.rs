//! Puzzles from pairs that the user chose.

use std::sync::LazyLock;

use hashbrown::HashSet;

use super::{Puzzle, PuzzleRequest, dates::read_saved, forms::are_forms};
use crate::{
    Error, Ladder, PairReader, Route, Solver, Source, Word, Work, list::WordId, wording::counted,
};

/// A file of pairs is held whole, and this many take about a gigabyte.
const MAX_PAIRS: usize = 5_000_000;

/// English words that are accepted, but vulgar or hateful. None is common, so only a chosen pair
/// can need one.
static COARSE: LazyLock<HashSet<&str>> =
    LazyLock::new(|| include_str!("../../data/coarse.txt").lines().collect());

/// Two ends, and perhaps the day that they are for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChosenPair {
    /// The first word and the last.
    pub ends: [Word; 2],
    /// The date as it was written.
    pub date: Option<String>,
}

impl ChosenPair {
    /// A pair with no date.
    pub fn new(ends: [Word; 2]) -> Self {
        Self { ends, date: None }
    }

    /// Reads typed pairs, or earlier output in JSON or CSV, with notes on what was passed over.
    /// A row that is not a pair is an error.
    pub fn read_all(source: Source) -> Result<(Vec<Self>, Vec<String>), Error> {
        let (mut reader, mut pairs, mut notes) =
            (PairReader::bounded(source)?, Vec::new(), Vec::new());
        while let Some(rows) = reader.read()? {
            notes.extend_from_slice(rows.notes());
            rows.try_for_each(|row| match row.ends.map(|ends| ends.map(str::parse)) {
                _ if pairs.len() == MAX_PAIRS => Err(Error::at(
                    row.line,
                    format!(
                        "the file is past the limit of {}: split it",
                        counted(MAX_PAIRS, "pair")
                    ),
                )),
                Some([Ok(from), Ok(to)]) => {
                    pairs.push(Self { ends: [from, to], date: row.date.map(Into::into) });
                    Ok(())
                }
                _ => Err(row.fault()),
            })?;
        }
        Ok((pairs, notes))
    }
}

impl Solver<'_> {
    /// A puzzle for each pair, and a note for each pair that falls short of what
    /// [`Solver::generate`] guarantees or of what `request` asks. A pair with no ladder is an error.
    pub fn puzzles_from(
        &self,
        pairs: &[ChosenPair],
        request: &PuzzleRequest,
        work: Work,
    ) -> Result<(Vec<Puzzle>, Vec<String>), Error> {
        if let Some(flag) = request.drawing_flag() {
            return Err(Error::Request(format!("with --pairs nothing is drawn: drop {flag}")));
        }
        let unordered = |[a, b]: &[Word; 2]| {
            if a < b { [a.clone(), b.clone()] } else { [b.clone(), a.clone()] }
        };
        let (excluded, mut seen): (HashSet<_>, _) =
            (request.exclude.iter().map(unordered).collect(), HashSet::new());
        let (mut puzzles, mut notes, mut impossible) =
            (Vec::new(), self.familiarity_note(), Vec::new());
        let dated = pairs.iter().filter(|_| request.start_date.is_none());
        let own_dates: Vec<&str> = dated.filter_map(|pair| pair.date.as_deref()).collect();
        let mut own_dates = read_saved(&own_dates)?.into_iter();
        for (pair, date) in pairs.iter().zip(request.dates(pairs.len())?) {
            work.report(puzzles.len(), pairs.len())?;
            let [from, to] = &pair.ends;
            let puzzle = match self.chosen_puzzle(&pair.ends) {
                Ok(puzzle) => puzzle,
                Err(cause) => {
                    impossible.push(format!("{from} → {to}: {cause}"));
                    continue;
                }
            };
            let mut flaws = self.flaws(&puzzle, request);
            flaws.extend(
                excluded
                    .contains(&unordered(&pair.ends))
                    .then(|| "it is among the excluded".into()),
            );
            flaws.extend((!seen.insert(unordered(&pair.ends))).then(|| "it came before".into()));
            if !flaws.is_empty() {
                notes.push(format!("{from} → {to}: {}", flaws.join("; ")));
            }
            let date = date.or_else(|| pair.date.as_ref().and_then(|_| own_dates.next()));
            puzzles.push(Puzzle { date, ..puzzle });
        }
        if let Some(undated) = puzzles.iter().find(|puzzle| puzzle.date.is_none())
            && puzzles.iter().any(|puzzle| puzzle.date.is_some())
        {
            let pair = format!("{} → {}", undated.from(), undated.to());
            return Err(Error::Request(format!(
                "{pair} has no date, and others have: give it one, or set --start-date"
            )));
        }
        match (puzzles.len(), impossible.len()) {
            (0, 0) => Err(Error::Request(
                "there are no pairs: write one on each line, as in “cold warm”".into(),
            )),
            (_, 0) => Ok((puzzles, notes)),
            (made, _) => Err(Error::Request(format!(
                "only {made} of {} can be puzzles. Change or remove these:\n{}",
                counted(pairs.len(), "pair"),
                impossible.join("\n")
            ))),
        }
    }

    fn chosen_puzzle(&self, [from, to]: &[Word; 2]) -> Result<Puzzle, String> {
        let for_par = self.for_par();
        if let Err(reason) = for_par.solve(from, to) {
            return Err(for_par.explain(from, to, &Route::default(), reason).cause);
        }
        let ends = self.list.find(from).zip(self.list.find(to));
        let ends = ends.ok_or_else(|| format!("“{from}” is not in the word list."))?.into();
        let puzzle = self.puzzle(ends).filter(|_| from != to);
        let puzzle = puzzle.ok_or("Its ends are the same word.")?;
        Ok(self.without_coarse_words(&puzzle, ends).unwrap_or(puzzle))
    }

    fn is_coarse(&self, word: &Word) -> bool {
        self.list.is_english() && !self.list.is_common(word) && COARSE.contains(word.as_str())
    }

    /// The same puzzle with another answer, where its own has a coarse word and par allows it.
    fn without_coarse_words(&self, puzzle: &Puzzle, ends: [WordId; 2]) -> Option<Puzzle> {
        puzzle.ladder.iter().any(|word| self.is_coarse(word)).then_some(())?;
        let coarse = COARSE.iter().filter_map(|word| self.list.find(&word.parse().ok()?));
        let mut polite = self.clone();
        polite.avoided.extend(coarse.filter(|id| !ends.contains(id)));
        polite.puzzle(ends).filter(|other| !other.ladder.iter().any(|word| polite.avoids(word)))
    }

    fn avoids(&self, word: &Word) -> bool {
        self.list.find(word).is_some_and(|id| self.avoided.contains(&id))
    }

    fn flaws(&self, puzzle: &Puzzle, request: &PuzzleRequest) -> Vec<String> {
        let words = |test: &dyn Fn(&Word) -> bool, what: &str| {
            let found: Vec<&str> =
                puzzle.ladder.iter().filter(|word| test(word)).map(Word::as_str).collect();
            (!found.is_empty()).then(|| format!("its answer needs {what} ({})", found.join(", ")))
        };
        let everyday = |ladder: Ladder| {
            format!("--common gives an everyday answer of {}", counted(ladder.len() - 1, "step"))
        };
        let flaws = [
            words(&|word| !self.list.is_common(word), "uncommon words"),
            words(&|word| self.is_coarse(word), "words that may be unfit to print"),
            self.for_par().common_alternative(&puzzle.ladder).map(everyday),
            words(&|word| self.avoids(word), "avoided words"),
            are_forms(puzzle.from(), puzzle.to())
                .then(|| "its ends look like two forms of one word".into()),
            (request.unique && puzzle.count != 1u8.into())
                .then(|| format!("it has {}", counted(&puzzle.count, "shortest ladder"))),
            request
                .difficulty
                .filter(|&wanted| wanted != puzzle.difficulty)
                .map(|_| format!("it is {}", puzzle.difficulty.name())),
            request
                .steps
                .as_ref()
                .filter(|steps| !steps.contains(&puzzle.steps()))
                .map(|_| format!("its par is {}", puzzle.steps())),
        ];
        flaws.into_iter().flatten().collect()
    }
}
