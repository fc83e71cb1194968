//! Puzzles from pairs that the user chose.

mod written;

use hashbrown::HashSet;

use super::{
    Clues, Puzzle, PuzzleMaker, PuzzleRequest, Puzzles,
    clues::{ClueBook, unclued_note},
    dates::read_saved,
    draw::ends::EndRules,
};
use crate::{
    Error, Note, Remedy, Route, Setting, Word, Work, list::WordId, search::Start, wording::counted,
};

impl Puzzle {
    fn name(&self) -> String {
        let line = self.line.map(|line| format!("line {line}: ")).unwrap_or_default();
        format!("{line}{} → {}", self.from(), self.to())
    }
}

impl PuzzleMaker<'_> {
    /// A puzzle for each pair, and a note for each pair that falls short of what
    /// [`Self::draw`] guarantees or of what `request` asks. A pair with no ladder is an error.
    pub fn complete(
        &self,
        pairs: &[Puzzle],
        request: &PuzzleRequest,
        work: Work,
    ) -> Result<Puzzles<'static>, Error> {
        self.solver.check_lengths()?;
        if let Some(setting) = request.drawing_setting() {
            let note = Note::new("the pairs are given, so nothing is drawn");
            return Err(note.remedy(Remedy::dropping(setting)).into());
        }
        let list = self.solver.list;
        // In a file with clues, a rung that the best ladder brings in needs one too.
        let written = pairs.iter().any(|pair| !pair.clues.is_empty()).then(Clues::default);
        let own_clues = request.run.clue_file.as_ref().or(written.as_ref());
        let book = ClueBook::new(list, request.run.clues, own_clues)?;
        let end_rules = EndRules::new(list, request)?;
        let unordered = |ends: &[Word; 2]| {
            let [a, b] = ends.each_ref().map(|end| list.spelling(end).into_owned());
            if a < b { [a, b] } else { [b, a] }
        };
        let excluded: HashSet<_> =
            request.exclude.iter().map(|old| unordered(&old.ends())).collect();
        let (mut seen, mut puzzles, mut impossible) = (HashSet::new(), Vec::new(), Vec::new());
        let mut notes = self.list_notes();
        let grades = &request.difficulty;
        for (pair, date) in pairs.iter().zip(dates(pairs, request)?) {
            work.report(puzzles.len(), pairs.len())?;
            let (ids, mut puzzle) = match self.chosen_puzzle(&pair.ends()) {
                Ok(puzzle) => puzzle,
                Err(why) => {
                    impossible.push(format!("{}: {}", pair.name(), why.cause));
                    continue;
                }
            };
            let link = end_rules.link(ids);
            puzzle.caption = pair.caption.clone().or(link.map(|link| link.caption.into()));
            puzzle.extra = pair.extra.clone();
            (puzzle.clues, puzzle.date) = (clues(pair, &puzzle.ladder, book.as_ref()), date);

            let (mut flaws, remedy) = self.flaws(&puzzle, request);
            let grade = grades.get(puzzles.len() % grades.len().max(1));
            let is_other_grade = grade.is_some_and(|&grade| grade != puzzle.difficulty);
            let is_replaced = !pair.ladder.is_empty()
                && !pair
                    .ladder
                    .iter()
                    .map(|word| list.spelling(word).into_owned())
                    .eq(puzzle.ladder.clone());
            let others = [
                (
                    end_rules.forms.of_one_word(puzzle.from(), puzzle.to()),
                    "its ends look like two forms of one word",
                ),
                (is_other_grade, &format!("it is {}", puzzle.difficulty.name())),
                (request.run.linked && puzzle.caption.is_none(), "it has no caption"),
                (excluded.contains(&unordered(&pair.ends())), "it is among the excluded"),
                (!seen.insert(unordered(&pair.ends())), "it came before"),
                (is_replaced, "the best ladder replaces the written one, which print would keep"),
            ];
            flaws.extend(others.into_iter().filter(|flaw| flaw.0).map(|flaw| flaw.1.to_owned()));
            if !flaws.is_empty() {
                notes.push(
                    Note::new(format!("{}: {}", pair.name(), flaws.join("; "))).remedies(remedy),
                );
            }
            puzzles.push(puzzle);
        }
        let clued = puzzles.iter().flat_map(|puzzle| puzzle.ladder.iter().zip(&puzzle.clues));
        let unclued = clued.filter(|&(word, clue)| clue.is_none() && !list.is_coarse(word));
        notes.extend(unclued_note(unclued.map(|(word, _)| word)));
        match (puzzles.len(), impossible.len()) {
            (0, 0) => {
                Err(Error::refused("there are no pairs: write one on each line, as in “cold warm”"))
            }
            (_, 0) => Ok(Puzzles::new(puzzles, notes)),
            (made, _) => Err(Error::refused(format!(
                "only {made} of {} can be puzzles. Change or remove these:\n{}",
                counted(pairs.len(), "pair"),
                impossible.join("\n")
            ))),
        }
    }

    /// Why a pair falls short of what [`Self::draw`] guarantees, where its answer shows that.
    pub(in crate::puzzle) fn why_no_puzzle(
        &self,
        ends: &[Word; 2],
        request: &PuzzleRequest,
    ) -> Option<Note> {
        let [from, to] = ends;
        let Note { cause, remedies, .. } = match self.chosen_puzzle(ends) {
            Ok((_, puzzle)) => {
                let (flaws, remedy) = self.flaws(&puzzle, request);
                Note::new(flaws.join("; ")).remedies(remedy)
            }
            Err(why) => why,
        };
        let cause = Some(cause.trim_end_matches('.')).filter(|cause| !cause.is_empty())?;
        Some(Note::new(format!("0 puzzles exist for {from} → {to}: {cause}")).remedies(remedies))
    }

    /// Whether any shortest ladder has a coarse word between the puzzle's ends.
    fn may_pass_coarse_word(&self, puzzle: &Puzzle) -> Option<bool> {
        let list = self.solver.list;
        let (from, to) = (list.find(puzzle.from())?, list.find(puzzle.to())?);
        self.for_par.search(Start::Listed(from), to, |layers| {
            layers.ids().iter().any(|&id| id != to && list.familiarity(id).is_coarse())
        })
    }

    fn chosen_puzzle(&self, [from, to]: &[Word; 2]) -> Result<([WordId; 2], Puzzle), Note> {
        let list = self.solver.list;
        if let Err(reason) = self.for_par.solve(from, to) {
            let why = self.for_par.explain(from, to, &Route::default(), reason);
            return Err(Note::new(why.cause).remedies(why.remedies));
        }
        let ends = list.find(from).zip(list.find(to));
        let ends: [WordId; 2] =
            ends.ok_or_else(|| format!("“{from}” is not in the word list."))?.into();
        let puzzle = self.puzzle(ends).filter(|_| ends[0] != ends[1]);
        let puzzle = puzzle.ok_or_else(|| Note::new("Its ends are the same word."))?;
        Ok((ends, self.without_unfit_words(&puzzle, ends).unwrap_or(puzzle)))
    }

    /// The same puzzle with another answer, where its own has an unfit word and par allows it.
    fn without_unfit_words(&self, puzzle: &Puzzle, ends: [WordId; 2]) -> Option<Puzzle> {
        let list = self.solver.list;
        puzzle.ladder.iter().any(|word| list.is_unfit(word)).then_some(())?;
        let unfit = list.lexicon()?.unfit_words().filter_map(|word| list.find_text(word));
        let polite = self.avoiding(unfit.filter(|id| !ends.contains(id)));
        polite
            .puzzle(ends)
            .filter(|other| !other.ladder.iter().any(|word| polite.solver.avoids(word)))
    }

    /// What is wrong with the puzzle's answer, and the way to an everyday one if there is any.
    fn flaws(&self, puzzle: &Puzzle, request: &PuzzleRequest) -> (Vec<String>, Option<Remedy>) {
        let list = self.solver.list;
        let words = |test: &dyn Fn(&Word) -> bool, what: &str| {
            let found = puzzle.ladder.iter().filter(|word| test(word));
            let found: Vec<String> = found.map(|word| list.shown(word)).collect();
            (!found.is_empty()).then(|| format!("its answer needs {what} ({})", found.join(", ")))
        };
        let has_other_par =
            request.steps.as_ref().is_some_and(|steps| !steps.contains(&puzzle.steps()));
        let flaws = [
            words(&|word| !list.is_common(word), "uncommon words"),
            words(&|word| list.is_unfit(word), "words that may be unfit to print"),
            words(&|word| self.solver.avoids(word), "avoided words"),
            (request.unique && puzzle.count != 1u8.into())
                .then(|| format!("it has {}", counted(&puzzle.count, "shortest ladder"))),
            (list.traits.age.is_some() && self.may_pass_coarse_word(puzzle) == Some(true))
                .then(|| "a shortest ladder passes a coarse word, which a pupil could find".into()),
            has_other_par.then(|| format!("its par is {}", puzzle.steps())),
        ];
        let remedy = self.for_par.common_alternative(&puzzle.ladder).map(|ladder| {
            let steps = counted(ladder.len() - 1, "step");
            Remedy::using(Setting::Common).detail(format!("for an everyday answer of {steps}"))
        });
        (flaws.into_iter().flatten().collect(), remedy)
    }
}

/// The request's dates, or else the pairs' own.
fn dates(pairs: &[Puzzle], request: &PuzzleRequest) -> Result<Vec<Option<String>>, Error> {
    let own: Vec<&str> = pairs.iter().filter_map(|pair| pair.date.as_deref()).collect();
    if request.start_date.is_some() || own.is_empty() {
        return Ok(request.dates(pairs.len())?.collect());
    }
    match pairs.iter().find(|pair| pair.date.is_none()) {
        Some(pair) => {
            Err(Note::new(format!("{} has no date, and others have; give it one", pair.name()))
                .remedy(Remedy::using(Setting::StartDate))
                .into())
        }
        None => Ok(read_saved(&own)?.into_iter().map(Some).collect()),
    }
}

/// A word keeps the clue that its row gave it.
fn clues(pair: &Puzzle, ladder: &[Word], book: Option<&ClueBook>) -> Vec<Option<String>> {
    let Some(book) = book else { return Vec::new() };
    let clue = |word: &Word| {
        let written = pair.ladder.iter().zip(&pair.clues).find(|(other, _)| *other == word);
        written.and_then(|(_, clue)| clue.clone()).or_else(|| Some(book.get(word)?.to_owned()))
    };
    ladder.iter().map(clue).collect()
}
