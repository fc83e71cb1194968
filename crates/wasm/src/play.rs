//! A game. The page holds its words, and hands them in with every question.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wordladder_core::{Route, Rules, Solver, Word, WordList, wording::counted};

use crate::{
    Failure,
    lists::Lists,
    rung::{Rung, rungs},
};

/// A puzzle, and how far the player has got.
#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct Game {
    pub from: String,
    pub to: String,
    /// The words after the first.
    pub played: Vec<String>,
}

/// A game as it stands.
#[derive(Debug, Serialize, Tsify)]
pub struct Board {
    /// From the first word, as far as the played words are legal.
    pub ladder: Vec<Rung>,
    pub target: Rung,
    pub par: usize,
    pub solved: bool,
    pub best: Vec<Rung>,
    /// The best ladder of common words, where `best` needs another kind.
    pub everyday: Option<Vec<Rung>>,
}

/// What became of a typed word.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Turn {
    Accepted { board: Board },
    Refused { why: String },
}

/// A game that has been checked against its list.
pub struct Position<'a> {
    pub list: &'a WordList,
    solver: Solver<'a>,
    pub ladder: Vec<Word>,
    pub to: Word,
    best: Vec<Word>,
}

impl<'a> Position<'a> {
    /// Played words are kept up to the first fault: the list may have changed since a save.
    pub fn of(lists: &'a mut Lists, game: &Game) -> Result<Self, Failure> {
        let (from, to): (Word, Word) = (game.from.parse()?, game.to.parse()?);
        if from == to {
            return Err(Failure::refused("a puzzle needs two different words"));
        }
        let list = lists.get(to.length()..=to.length())?;
        let solver = Solver::new(list, &Rules::default());
        let best = solver.solve(&from, &to).map_err(|reason| {
            Failure::refused(solver.explain(&from, &to, &Route::default(), reason).cause)
        })?;
        let mut ladder = vec![from];
        ladder.extend(game.played.iter().map_while(|word| word.parse().ok()));
        if let Err(fault) = solver.check(&ladder, None, None) {
            ladder.truncate(fault.at.max(1));
        }
        if let Some(end) = ladder.iter().position(|word| *word == to) {
            ladder.truncate(end + 1);
        }
        Ok(Self { list, solver, ladder, to, best })
    }

    fn is_solved(&self) -> bool {
        self.ladder.last() == Some(&self.to)
    }

    fn climb(&mut self, word: Word) -> Result<(), String> {
        // Only one length of English is at hand, so the core would call any other word unlisted.
        if word.length() != self.to.length() {
            let letters = counted(word.length(), "letter");
            return Err(format!("“{word}” has {letters}; this ladder needs {}.", self.to.length()));
        }
        let longer = [&self.ladder[..], &[word]].concat();
        self.solver.check(&longer, None, None).map_err(|fault| fault.message)?;
        self.ladder = longer;
        Ok(())
    }

    fn board(&self) -> Board {
        let rungs = |ladder: &[Word]| rungs(self.list, ladder, &self.to);
        Board {
            ladder: rungs(&self.ladder),
            target: Rung::end(&self.to),
            par: self.best.len() - 1,
            solved: self.is_solved(),
            best: rungs(&self.best),
            everyday: self.solver.common_alternative(&self.best).as_deref().map(rungs),
        }
    }
}

pub fn open(lists: &mut Lists, game: &Game) -> Result<Board, Failure> {
    Ok(Position::of(lists, game)?.board())
}

pub fn turn(lists: &mut Lists, game: &Game, typed: &str) -> Result<Turn, Failure> {
    let mut position = Position::of(lists, game)?;
    let word = typed.parse::<Word>().map_err(|error| format!("{error}."));
    if let Err(why) = word.and_then(|word| position.climb(word)) {
        return Ok(Turn::Refused { why });
    }
    // The target is on the board already, so the last step is taken for the player if it is legal.
    let _ = position.climb(position.to.clone());
    Ok(Turn::Accepted { board: position.board() })
}

#[cfg(test)]
impl Game {
    /// A game on the own list, from the ladder so far.
    pub fn at(ladder: &str, to: &str) -> Self {
        let mut words = ladder.split(' ').map(String::from);
        let from = words.next().unwrap();
        Self { from, to: to.into(), played: words.collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WORDS: &str = "hot dot dog lot log cog";

    fn words(board: &Board) -> Vec<&str> {
        board.ladder.iter().map(|rung| rung.word.as_str()).collect()
    }

    #[test]
    fn the_last_step_is_taken_for_the_player() {
        let turn = turn(&mut Lists::of(WORDS), &Game::at("hit hot dot", "cog"), "DOG").unwrap();
        let Turn::Accepted { board } = turn else { panic!("{turn:?}") };
        assert_eq!(words(&board), ["hit", "hot", "dot", "dog", "cog"]);
        assert!(board.solved);
    }

    #[test]
    fn a_saved_game_is_cut_at_its_first_fault() {
        let board = open(&mut Lists::of(WORDS), &Game::at("hit hot got dot", "cog")).unwrap();
        assert_eq!(words(&board), ["hit", "hot"]);
    }

    #[test]
    fn a_first_word_need_not_be_listed() {
        let board = open(&mut Lists::of(WORDS), &Game::at("hit", "cog")).unwrap();
        assert_eq!((words(&board), board.par), (vec!["hit"], 4));
    }
}
