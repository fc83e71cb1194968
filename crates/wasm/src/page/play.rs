//! A game. The page holds its words, and hands them in with every question.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wordladder_core::{
    self as core, ClueStyle, Judge, Lexicon, Rules, Solver, Word, WordList, wording::counted,
};

use super::{
    given,
    rung::{Rung, rungs},
    shown::ShownLadder,
};
use crate::{
    failure::Failure,
    lists::{ListSettings, Lists},
};

/// A puzzle, and how far the player has got.
#[derive(Debug, Default, Deserialize, Serialize, Tsify)]
pub struct Game {
    pub from: String,
    pub to: String,
    /// The words after the first.
    pub played: Vec<String>,
    /// The size of the English list. Empty for the default.
    #[serde(default)]
    pub dictionary: String,
}

/// A game as it stands.
#[derive(Debug, Serialize, Tsify)]
pub struct Board {
    /// From the first word, as far as the played words are legal.
    pub ladder: Vec<Rung>,
    pub target: Rung,
    pub par: usize,
    /// Whether a coarse word gives a shorter ladder, which par leaves out.
    #[serde(rename = "hasCoarseShortcut")]
    pub has_coarse_shortcut: bool,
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

/// The way on.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Hint {
    /// Change the letter at `position`, from 0, to make `word`. A coarse word is not given.
    Step { position: usize, word: Option<String> },
    /// Every way on needs a word twice. The last word that has a way on is `word`, `undo` back.
    DeadEnd { undo: usize, word: String },
}

/// The clues of the rungs ahead.
#[derive(Debug, Serialize, Tsify)]
pub struct Clues {
    #[tsify(type = "(string | null)[]")]
    pub way: Vec<Option<String>>,
}

/// A game that has been checked against its list.
struct Position<'a> {
    list: &'a WordList,
    solver: Solver<'a>,
    ladder: Vec<Word>,
    to: Word,
    best: Vec<Word>,
}

impl<'a> Position<'a> {
    /// Played words are kept up to the first fault: the list may have changed since a save.
    fn of(lists: &'a mut Lists, game: &Game) -> Result<Self, Failure> {
        let (from, to): (Word, Word) = (game.from.parse()?, game.to.parse()?);
        if from == to {
            return Err(Failure::refused("a puzzle needs two different words"));
        }
        let dictionary = given(&game.dictionary).map(str::parse).transpose()?;
        let settings = ListSettings { dictionary, ..Default::default() };
        let list = lists.get(&settings, to.length()..=to.length())?;
        let solver = Solver::new(list, &Rules::default());
        let best = solver
            .solve(&from, &to)
            .map_err(|reason| Failure::refused(solver.why_not(&from, &to, reason)))?;
        let mut ladder = vec![from];
        ladder.extend(game.played.iter().map_while(|word| word.parse().ok()));
        if let Err(fault) = Judge::new(&solver).check(&ladder, None, None) {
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
        Judge::new(&self.solver).check(&longer, None, None).map_err(|fault| fault.message)?;
        self.ladder = longer;
        Ok(())
    }

    fn board(&self) -> Board {
        let shown = |ladder: &[Word]| ShownLadder::new(self.list, ladder).rungs;
        let clean = self.solver.clean_alternative(&self.best);
        let best = clean.as_ref().unwrap_or(&self.best);
        Board {
            ladder: rungs(self.list, &self.ladder, &self.to),
            target: Rung::end(&self.to),
            par: best.len() - 1,
            has_coarse_shortcut: best.len() > self.best.len(),
            solved: self.is_solved(),
            best: shown(best),
            everyday: self.solver.common_alternative(best).as_deref().map(shown),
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

pub fn hint(lists: &mut Lists, game: &Game) -> Result<Hint, Failure> {
    let Position { solver, ladder, to, .. } = Position::of(lists, game)?;
    match solver.hint(&ladder, &to) {
        Ok(core::Hint::Step { position, word, .. }) => {
            Ok(Hint::Step { position, word: word.as_ref().map(Word::to_string) })
        }
        Ok(core::Hint::DeadEnd { undo, word, .. }) => {
            Ok(Hint::DeadEnd { undo, word: word.to_string() })
        }
        _ => Err(Failure::refused("the ladder is finished")),
    }
}

/// A clue for each word that the hints would give from here, the goal too. A dead end has none.
pub fn clues(lists: &mut Lists, game: &Game, style: ClueStyle) -> Result<Clues, Failure> {
    let Position { list, solver, mut ladder, to, .. } = Position::of(lists, game)?;
    let mut way = Vec::new();
    while let Ok(core::Hint::Step { word, .. }) = solver.hint(&ladder, &to) {
        let clue = word.as_ref().zip(list.lexicon()).and_then(|(word, lexicon)| {
            let witty = (style == ClueStyle::Witty).then(|| lexicon.witty_clue(word));
            witty.flatten().or_else(|| lexicon.clue(word))
        });
        way.push(clue.map(String::from));
        let Some(word) = word else { break };
        ladder.push(word);
    }
    Ok(Clues { way })
}

/// The caption of two English words, where they are linked.
pub fn caption(from: &str, to: &str) -> Result<Option<String>, Failure> {
    Ok(Lexicon::default().caption(&from.parse()?, &to.parse()?).map(String::from))
}

#[cfg(test)]
impl Game {
    /// A game on the own list, from the ladder so far.
    pub fn at(ladder: &str, to: &str) -> Self {
        let mut words = ladder.split(' ').map(String::from);
        let from = words.next().unwrap();
        Self { from, to: to.into(), played: words.collect(), ..Self::default() }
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
    fn neither_the_answer_nor_a_hint_spells_a_coarse_word() {
        let mut lists = Lists::of("pitch bitch batch");
        let recipe = core::ListRecipe::default().language(Lexicon::default());
        lists.own = recipe.make(lists.own.take(), None).ok();
        let game = Game::at("pitch", "batch");
        assert_eq!(open(&mut lists, &game).unwrap().best[1].letters.concat(), "b••••");
        assert_eq!(hint(&mut lists, &game), Ok(Hint::Step { position: 0, word: None }));
    }

    #[test]
    fn a_first_word_need_not_be_listed() {
        let board = open(&mut Lists::of(WORDS), &Game::at("hit", "cog")).unwrap();
        assert_eq!((words(&board), board.par), (vec!["hit"], 4));
    }
}
