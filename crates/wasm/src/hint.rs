//! Hints, from wherever the player has got to.

use serde::Serialize;
use tsify::Tsify;
use wordladder_core::{Ladder, Move, Rules, Solver, Word};

use crate::{
    Failure,
    lists::Lists,
    play::{Game, Position},
};

/// How many steps longer a hinted way may be for keeping to common words.
const COMMON_DETOUR: usize = 2;

/// The way on.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Hint {
    /// Change the letter at `position`, from 0, to make `word`.
    Step { position: usize, word: String },
    /// Every way on needs a word twice. The last word that has a way on is `word`, `undo` back.
    DeadEnd { undo: usize, word: String },
}

pub fn hint(lists: &mut Lists, game: &Game) -> Result<Hint, Failure> {
    let position = Position::of(lists, game)?;
    let ladder = &position.ladder;
    let mut ways = (0..ladder.len())
        .filter_map(|undo| Some((undo, way_on(&position, &ladder[..ladder.len() - undo])?)));
    let (undo, way) = ways.next().expect("the first word has a way, or there would be no puzzle");
    Ok(match undo {
        0 => {
            let (_, position) = Move::between(&way[0], &way[1]).expect("a step is a move");
            Hint::Step { position, word: way[1].to_string() }
        }
        _ => Hint::DeadEnd { undo, word: way[0].to_string() },
    })
}

/// A ladder from the last of the `used` words to the target, of at least one step.
fn way_on(position: &Position, used: &[Word]) -> Option<Ladder> {
    let mut rules = Rules::default();
    rules.avoid = used.to_vec();
    let solver = Solver::new(position.list, &rules);
    let shortest = solver.solve(used.last()?, &position.to).ok()?;
    let common = solver.common_alternative(&shortest);
    Some(common.filter(|way| way.len() <= shortest.len() + COMMON_DETOUR).unwrap_or(shortest))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hint_at(words: &str, ladder: &str, to: &str) -> Hint {
        hint(&mut Lists::of(words), &Game::at(ladder, to)).unwrap()
    }

    #[test]
    fn goes_round_the_words_already_used() {
        let hint = hint_at("aa ab ba ca cb bb", "aa ab cb ca", "bb");
        assert_eq!(hint, Hint::Step { position: 0, word: "ba".into() });
    }

    #[test]
    fn prefers_common_words_where_they_are_not_far_round() {
        let near = hint_at("aa ab? bb ca cb", "aa", "bb");
        assert_eq!(near, Hint::Step { position: 0, word: "ca".into() });
        let far = hint_at("aa ab? bb ca cc dc dd bd", "aa", "bb");
        assert_eq!(far, Hint::Step { position: 1, word: "ab".into() });
    }

    #[test]
    fn says_how_far_to_go_back_from_a_dead_end() {
        let hint = hint_at("hot dot dog cog hop hep", "hit hot hop hep", "cog");
        assert_eq!(hint, Hint::DeadEnd { undo: 2, word: "hot".into() });
    }
}
