//! `generate` and `chain`, and the judging of puzzles that come back to be printed.

use serde::{Deserialize, Serialize};
use wordladder_core::{
    ALL_LENGTHS, ChainRequest, Judge, Puzzle, PuzzleMaker, PuzzleRequest, Puzzles, Solver, Source,
    Word, WordList, Work,
};

use crate::{
    failure::Failure,
    lists::{ListSettings, Lists},
    notice::Notice,
    options::Options,
};

/// Rows, and what their maker should hear.
#[derive(Debug, Default, Serialize)]
pub struct Made {
    pub rows: Vec<Puzzle>,
    pub notes: Vec<Notice>,
}

impl Made {
    fn and(mut self, puzzles: Puzzles) -> Self {
        self.notes.extend(puzzles.advice().iter().map(Notice::from));
        self.rows.extend(puzzles);
        self
    }
}

#[derive(Default, Deserialize)]
struct Given {
    pairs: Option<Vec<Puzzle>>,
}

pub fn generate(lists: &mut Lists, mut options: Options) -> Result<Made, Failure> {
    let mut settings = ListSettings::take(&mut options)?;
    let Given { pairs } = options.take(&["pairs"])?;
    let mut request: PuzzleRequest = options.fill()?;
    request.ends = request.ends.map(as_a_file_gives);
    let lengths = match &pairs {
        Some(pairs) => {
            honour(&mut settings, pairs)?;
            Word::span(pairs.iter().flat_map(Puzzle::words))
        }
        None => request.builtin_lengths(settings.rules().moves),
    };
    let maker = PuzzleMaker::new(&Solver::new(lists.get(&settings, lengths)?, &settings.rules()));
    Ok(Made::default().and(match &pairs {
        Some(pairs) => maker.complete(pairs, &request, Work::default())?,
        None => maker.draw(&request, Work::default())?,
    }))
}

pub fn chain(lists: &mut Lists, mut options: Options) -> Result<Made, Failure> {
    let mut settings = ListSettings::take(&mut options)?;
    let mut request: ChainRequest = options.fill()?;
    request.through = request.through.map(as_a_file_gives);
    settings.moves.get_or_insert(request.default_moves());
    let rules = settings.rules();
    let list = lists.get(&settings, request.builtin_lengths(rules.moves))?;
    let maker = PuzzleMaker::new(&Solver::new(list, &rules));
    Ok(Made::default().and(maker.chains(&request, Work::default())?))
}

/// The rows of a file, as they are written.
pub fn read(source: Source) -> Result<Made, Failure> {
    let (rows, notes) = Puzzle::read_all(source)?;
    Ok(Made { rows, notes: notes.iter().map(Notice::from).collect() })
}

/// Checks rows that may have been edited, each by the rules that it records.
pub fn judge(lists: &mut Lists, rows: &[Puzzle], mut options: Options) -> Result<Made, Failure> {
    let (asked, mut made) = (ListSettings::take(&mut options)?, Made::default());
    let lengths = Word::span(rows.iter().flat_map(Puzzle::words));
    for rows in rows.chunk_by(Puzzle::has_rules_of) {
        let mut settings = asked.clone();
        honour(&mut settings, rows)?;
        let solver = Solver::new(lists.get(&settings, lengths.clone())?, &settings.rules());
        let judge = Judge::new(&solver);
        let names_moves = settings.moves.is_some();
        made = made.and(if names_moves { judge.as_written(rows) } else { judge.as_typed(rows) }?);
    }
    Ok(made)
}

/// Takes on the rules that the rows record.
fn honour(settings: &mut ListSettings, rows: &[Puzzle]) -> Result<(), Failure> {
    let (rules, common) = Puzzle::shared_rules(rows)?;
    let mut recipe = settings.recipe();
    rules.apply(&mut recipe, &mut settings.moves)?;
    settings.common |= common;
    (settings.language, settings.dictionary) = (recipe.language, recipe.dictionary);
    (settings.age, settings.top, settings.add) = (recipe.age, recipe.top, recipe.add);
    settings.ignore_accents = recipe.ignore_accents;
    Ok(())
}

/// The command reads such words from a file, whose order counts for nothing.
fn as_a_file_gives(words: Vec<Word>) -> Vec<Word> {
    words.iter().collect::<WordList>().words(ALL_LENGTHS).map(|(word, _)| word).collect()
}
