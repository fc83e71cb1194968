//! Judges a row of a puzzle file as it is written, for printing.

use super::{ChosenPair, Judge, Puzzle, PuzzleKind, PuzzleMaker, dates::read_saved};
use crate::{
    Error, Note, Solver, Word,
    wording::{counted, listed},
};

impl Judge<'_> {
    /// The puzzles that these rows state, with their own ladders, captions and clues, and notes on
    /// words that are unlisted, uncommon or coarse.
    ///
    /// It refuses a step that is no move, a repeated word, ends that disagree with the ladder, and
    /// more or fewer clues than words. A ladder that is not a shortest one becomes a chain.
    pub fn as_written(&self, rows: &[ChosenPair]) -> Result<(Vec<Puzzle>, Vec<Note>), Error> {
        self.solver.check_lengths()?;
        let (mut puzzles, mut notes) = (Vec::new(), Vec::new());
        let dates: Vec<&str> = rows.iter().filter_map(|row| row.date.as_deref()).collect();
        let mut dates = read_saved(&dates)?.into_iter();
        for row in rows {
            let mut doubts = Vec::new();
            let puzzle = self.row_as_written(row, &mut doubts);
            let puzzle = puzzle.map_err(|message| Error::Input { line: row.line, message })?;
            notes.extend(
                doubts.into_iter().map(|cause| Note { line: row.line, ..Note::new(cause) }),
            );
            puzzles.push(Puzzle { date: row.date.as_ref().and_then(|_| dates.next()), ..puzzle });
        }
        Ok((puzzles, notes))
    }

    fn row_as_written(&self, row: &ChosenPair, doubts: &mut Vec<String>) -> Result<Puzzle, String> {
        let list = self.solver.list;
        let spelt = |word: &Word| list.spelling(word).into_owned();
        let ladder: Vec<Word> = row.ladder.iter().map(spelt).collect();
        self.check_steps(&ladder, &row.ends.each_ref().map(spelt))?;
        let clues = self.written_clues(row, &ladder, doubts)?;

        let words = |test: &dyn Fn(&Word) -> bool| listed(ladder.iter().filter(|word| test(word)));
        let is_rare =
            |word: &Word| list.contains(word) && !list.is_common(word) && !list.is_coarse(word);
        let kinds = [
            (words(&|word| !list.contains(word)), "not in the word list"),
            (words(&is_rare), "uncommon"),
            (words(&|word| list.is_coarse(word)), "coarse, and printed as written"),
        ];
        doubts.extend(
            kinds.into_iter().filter_map(|(words, kind)| Some(format!("{kind}: {}", words?))),
        );

        let common = row.par_over_common || self.solver.common;
        let maker = PuzzleMaker::new(&Solver { common, ..self.solver.unrestricted() });
        let steps = ladder.len() - 1;
        let ends = list.find(&ladder[0]).zip(list.find(&ladder[steps]));
        let ends = ends.filter(|_| row.kind == PuzzleKind::Shortest);
        let written = Puzzle { caption: row.caption.clone(), clues, ..maker.without_par(ladder) };
        Ok(match ends.and_then(|ends| maker.puzzle(ends.into())) {
            Some(best) if best.steps() == steps => {
                let Puzzle { ladder, coarse, caption, clues, .. } = written;
                Puzzle { ladder, coarse, caption, clues, ..best }
            }
            Some(best) => {
                let (steps, par) = (counted(steps, "step"), best.steps());
                doubts
                    .push(format!("the ladder has {steps} and par is {par}, so no par is printed"));
                written
            }
            None => written,
        })
    }

    fn check_steps(&self, ladder: &[Word], [from, to]: &[Word; 2]) -> Result<(), String> {
        let [first, .., last] = ladder else {
            return Err("the row has no ladder: write its words in a column headed “ladder”".into());
        };
        if (first, last) != (from, to) {
            return Err(format!(
                "the ladder runs from “{first}” to “{last}”, but the row's ends are “{from}” and \
                 “{to}”: make them agree"
            ));
        }
        let mut seen = hashbrown::HashSet::new();
        if let Some(word) = ladder.iter().find(|&word| !seen.insert(word)) {
            return Err(format!("“{word}” is in the ladder twice: take one out"));
        }
        match ladder.windows(2).find_map(|step| self.move_fault(&step[0], &step[1])) {
            Some((_, sentence)) => Err(sentence.trim_end_matches('.').into()),
            None => Ok(()),
        }
    }

    fn written_clues(
        &self,
        row: &ChosenPair,
        ladder: &[Word],
        doubts: &mut Vec<String>,
    ) -> Result<Vec<Option<String>>, String> {
        let mut clues = row.clues.clone();
        // In a table, a last word that never had a clue leaves no trace of its empty cell.
        let has_clue =
            |word| self.solver.list.lexicon().is_some_and(|its| its.clue(word).is_some());
        if clues.len() + 1 == ladder.len() && ladder.last().is_some_and(|last| !has_clue(last)) {
            clues.push(None);
        }
        if !row.clues.is_empty() && clues.len() != ladder.len() {
            let (words, clues) = (counted(ladder.len(), "word"), counted(clues.len(), "clue"));
            return Err(format!(
                "the ladder has {words} and {clues}: give each word one, the ends too"
            ));
        }
        let unclued = ladder.iter().zip(&clues).filter(|(_, clue)| clue.is_none());
        doubts.extend(
            listed(unclued.map(|(word, _)| word)).map(|words| format!("no clue for {words}")),
        );
        Ok(clues)
    }
}
