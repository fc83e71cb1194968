//! Judges a row of a puzzle file as it is written, for printing.

use hashbrown::HashSet;

use super::stale::StaleClues;
use crate::puzzle::{Judge, Puzzle, PuzzleKind, PuzzleMaker, Puzzles, dates::read_saved};
use crate::{
    Error, Move, Moves, Note, Remedy, Setting, Solver, Word,
    wording::{counted, listed},
};

impl Judge<'_> {
    /// The puzzles that these rows state, with their own ladders, captions and clues, and notes on
    /// words that are unlisted, uncommon, avoided or coarse.
    ///
    /// It refuses a step that is no move, ends that disagree with the ladder, and more or fewer
    /// clues than words. A ladder that is not a shortest one becomes a chain, and so does one that
    /// comes back to a word. Dates become YYYY-MM-DD where they can be read in only one way, and
    /// otherwise stay as they are.
    pub fn as_written(&self, rows: &[Puzzle]) -> Result<Puzzles<'static>, Error> {
        self.judge_rows(rows, self.solver.moves)
    }

    /// As [`Self::as_written`], where neither the rows nor the user name any moves. A step may then
    /// change, add or drop a letter or a sound. A ladder that needs more than `change` is a chain.
    pub fn as_typed(&self, rows: &[Puzzle]) -> Result<Puzzles<'static>, Error> {
        let lexicon = self.solver.list.lexicon().cloned().unwrap_or_default();
        let moves = self.solver.moves.with(Move::Resize);
        if !lexicon.has_part("sounds") {
            return self.judge_rows(rows, moves);
        }
        let by_sound = Solver { moves: Moves::SOUND, ..self.solver.clone() };
        let goes_by_sound = |row: &Puzzle| {
            row.is_typed && row.ladder.array_windows().all(|[a, b]| by_sound.step(a, b).is_some())
        };
        let splits_a_sound = |row: &&Puzzle| {
            let is_long =
                |word| lexicon.sounds(word).is_some_and(|its| its.sounds.len() < word.length());
            self.fewest_moves(&row.ladder, moves) == self.solver.moves
                && row.ladder.iter().any(is_long)
        };
        let split = rows.iter().all(goes_by_sound).then(|| rows.iter().find(splits_a_sound));
        let note = split.flatten().map(|row| {
            let cause = "this ladder changes a letter at a time, so it has a box for each letter";
            let remedy = Remedy::setting_to(Setting::Moves, Moves::SOUND).detail("for each sound");
            Note { line: row.line, ..Note::new(cause) }.remedy(remedy)
        });
        Ok(self.judge_rows(rows, moves.with(Move::Sound))?.advising(note))
    }

    fn judge_rows(&self, rows: &[Puzzle], allowed: Moves) -> Result<Puzzles<'static>, Error> {
        self.solver.check_lengths()?;
        let (mut puzzles, mut notes) = (Vec::new(), Vec::new());
        let dates: Vec<&str> = rows.iter().filter_map(|row| row.date.as_deref()).collect();
        let mut dates = read_saved(&dates).unwrap_or_default().into_iter();
        let stale = StaleClues::new(self.solver.list);
        let maker = PuzzleMaker::new(self.solver);
        for row in rows {
            let (mut doubts, on_line) = (Vec::new(), |note| Note { line: row.line, ..note });
            maker.check_list(row)?;
            let puzzle = self.row_as_written(row, allowed, &mut doubts).map_err(on_line)?;
            doubts.extend(row.change_to(&puzzle));
            doubts.extend(stale.of(&puzzle).map(|(word, answer)| {
                format!("the clue beside “{word}” is the built-in clue for “{answer}”")
            }));
            notes.extend(doubts.into_iter().map(Note::new).map(on_line));
            let date = row.date.clone().map(|written| dates.next().unwrap_or(written));
            puzzles.push(Puzzle {
                date,
                lesson: row.lesson.clone(),
                extra: row.extra.clone(),
                ..puzzle
            });
        }
        Ok(Puzzles::new(puzzles, notes))
    }

    fn row_as_written(
        &self,
        row: &Puzzle,
        allowed: Moves,
        doubts: &mut Vec<String>,
    ) -> Result<Puzzle, Note> {
        let list = self.solver.list;
        let spelt = |word: &Word| list.spelling(word).into_owned();
        let ladder: Vec<Word> = row.ladder.iter().map(spelt).collect();
        self.check_steps(&ladder, &row.ends().each_ref().map(spelt), allowed)?;
        let moves = self.fewest_moves(&ladder, allowed);
        let repeated = {
            let mut seen = HashSet::new();
            listed(ladder.iter().filter(|&word| !seen.insert(word)))
        };
        doubts.extend(
            repeated
                .iter()
                .map(|words| format!("the ladder comes back to {words}, so it has no par")),
        );
        let is_chain =
            row.kind != PuzzleKind::Shortest || repeated.is_some() || moves != self.solver.moves;
        let clues = self.written_clues(row, &ladder, doubts)?;
        doubts.extend(self.doubtful_words(&ladder));

        let common = row.par_over_common || self.solver.common;
        let maker = PuzzleMaker::new(&Solver { common, moves, ..self.solver.unrestricted() });
        let steps = ladder.len() - 1;
        let ends = list.find(&ladder[0]).zip(list.find(&ladder[steps]));
        let ends = ends.filter(|_| !is_chain);
        let written = Puzzle { caption: row.caption.clone(), clues, ..maker.without_par(ladder) };
        Ok(match ends.and_then(|ends| maker.puzzle(ends.into())) {
            Some(best) if best.steps() == steps => {
                let Puzzle { ladder, coarse, caption, clues, spellings, .. } = written;
                // A ladder through a word that par does not count is one answer more.
                let counts = |word| list.find(word).is_some_and(|id| maker.for_par.admits(id));
                let count = best.count + u8::from(!ladder[1..steps].iter().all(counts));
                Puzzle { ladder, count, coarse, caption, clues, spellings, ..best }
            }
            Some(best) => {
                let (steps, par) = (counted(steps, "step"), best.steps());
                doubts.push(format!(
                    "the ladder has {steps} and the word list's shortest has {par}, so it is \
                     printed with no par and no grade"
                ));
                written
            }
            None => written,
        })
    }

    fn doubtful_words(&self, ladder: &[Word]) -> impl Iterator<Item = String> {
        let list = self.solver.list;
        let words = |test: &dyn Fn(&Word) -> bool| listed(ladder.iter().filter(|word| test(word)));
        let is_rare =
            |word: &Word| list.contains(word) && !list.is_common(word) && !list.is_coarse(word);
        let kinds = [
            (words(&|word| !list.contains(word)), "not in the word list"),
            (words(&is_rare), "uncommon"),
            (words(&|word| self.solver.avoids(word)), "among the words to avoid"),
            (words(&|word| list.is_coarse(word)), "coarse, and printed as written"),
        ];
        kinds.into_iter().filter_map(|(words, kind)| Some(format!("{kind}: {}", words?)))
    }

    /// The solver's own moves if they will do. Otherwise sounds alone, then letters alone, then all
    /// that are `allowed`, since a page has a box for each sound or else for each letter.
    fn fewest_moves(&self, ladder: &[Word], allowed: Moves) -> Moves {
        let will_do = |&moves: &Moves| {
            let solver = Solver { moves, ..self.solver.clone() };
            ladder.array_windows().all(|[from, to]| solver.step(from, to).is_some())
        };
        let own = self.solver.moves;
        [own, Moves::SOUND, own.with(Move::Resize)].into_iter().find(will_do).unwrap_or(allowed)
    }

    fn check_steps(
        &self,
        ladder: &[Word],
        [from, to]: &[Word; 2],
        allowed: Moves,
    ) -> Result<(), Note> {
        let [first, .., last] = ladder else {
            return Err(Note::new(
                "the row has no ladder: write all its words, which in a table go under “ladder”, or \
                 have the pairs made into puzzles first",
            ));
        };
        if (first, last) != (from, to) {
            return Err(Note::new(format!(
                "the ladder runs from “{first}” to “{last}”, but the row's ends are “{from}” and \
                 “{to}”: make them agree"
            )));
        }
        let [solver, lenient] =
            [allowed, Moves::ALL].map(|moves| Solver { moves, ..self.solver.clone() });
        for [before, word] in ladder.array_windows() {
            let Some((_, sentence)) = Judge::new(&solver).move_fault(before, word) else {
                continue;
            };
            let by_letter = Move::between(before, word).map(|(kind, _)| kind);
            let wider = by_letter.or_else(|| Some(lenient.step(before, word)?.kind)).map(|kind| {
                Remedy::setting_to(Setting::Moves, allowed.with(kind)).detail("to allow it")
            });
            return Err(Note::new(sentence.trim_end_matches('.')).remedies(wider));
        }
        Ok(())
    }

    fn written_clues(
        &self,
        row: &Puzzle,
        ladder: &[Word],
        doubts: &mut Vec<String>,
    ) -> Result<Vec<Option<String>>, String> {
        let mut clues = row.clues.clone();
        // Empty cells at the end of a row may be clues that were forgotten, which would put the
        // others beside the wrong rungs. They pass for words that never had a clue, and for the
        // last word where the first has none either.
        let has_clue =
            |word| self.solver.list.lexicon().is_some_and(|its| its.clue(word).is_some());
        if let (Some(first), Some(rest)) = (clues.first(), ladder.get(clues.len()..))
            && row.lacks_last_clues
            && (!rest.iter().any(has_clue) || (first.is_none() && rest.len() == 1))
        {
            clues.resize(ladder.len(), None);
        }
        if !row.clues.is_empty() && clues.len() != ladder.len() {
            let (words, clues) = (counted(ladder.len(), "word"), counted(clues.len(), "clue"));
            return Err(format!(
                "the ladder has {words} and {clues}: give each word one, the ends too"
            ));
        }
        // The ends are given, so they need none.
        let unclued = ladder[..ladder.len() - 1]
            .iter()
            .zip(&clues)
            .skip(1)
            .filter(|(_, clue)| clue.is_none());
        doubts.extend(
            listed(unclued.map(|(word, _)| word)).map(|words| format!("no clue for {words}")),
        );
        Ok(clues)
    }
}
