//! The shortest ladders between two words.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wordladder_core::{Ladders, Note, Route, Rules, Solver, Word, wording::counted};

use crate::{
    Failure,
    lists::{ListSettings, Lists},
    notice::Notice,
    rung::{Rung, rungs},
};

/// A question as it was typed.
#[derive(Debug, Deserialize, Tsify)]
pub struct Question {
    pub from: String,
    pub to: String,
    pub common: bool,
    /// Words, with commas or spaces between.
    pub avoid: String,
    /// Names of moves, with commas between.
    pub moves: String,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Answer {
    Found {
        best: Vec<Rung>,
        /// The best ladder of common words, where `best` needs another kind.
        everyday: Option<Vec<Rung>>,
        /// How many shortest ladders there are, in words.
        count: String,
        picture: Picture,
    },
    None {
        why: Notice,
        /// Listed words that may have been meant for the last one.
        near: Vec<String>,
    },
}

/// All the shortest ladders, drawn.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Picture {
    Drawn { svg: String, description: String },
    TooLarge { why: String },
}

pub fn solve(lists: &mut Lists, question: &Question) -> Result<Answer, Failure> {
    let (from, to): (Word, Word) = (question.from.parse()?, question.to.parse()?);
    let mut rules = Rules::default();
    rules.moves = question.moves.parse()?;
    rules.common = question.common;
    let avoided = question.avoid.split(|c: char| c == ',' || c.is_whitespace());
    rules.avoid = avoided.filter(|w| !w.is_empty()).map(str::parse).collect::<Result<_, _>>()?;

    let list = lists.get(&ListSettings::default(), rules.moves.reach(to.length()..=to.length()))?;
    let solver = Solver::new(list, &rules);
    Ok(match solver.shortest(&from, &to) {
        Ok(ladders) => {
            let best = ladders.best();
            Answer::Found {
                best: rungs(list, &best, &to),
                everyday: solver.common_alternative(&best).map(|way| rungs(list, &way, &to)),
                count: counted(ladders.count(), "shortest ladder"),
                picture: picture(&ladders),
            }
        }
        Err(reason) => {
            let explanation = solver.explain(&from, &to, &Route::default(), reason);
            let near = explanation.near.iter().map(Word::to_string).collect();
            let why =
                explanation.remedies.into_iter().fold(Note::new(explanation.cause), Note::remedy);
            Answer::None { why: Notice::from(&why), near }
        }
    })
}

fn picture(ladders: &Ladders) -> Picture {
    let picture = ladders.picture();
    let steps = picture
        .words
        .chunk_by(|a, b| a.layer == b.layer)
        .map(|layer| layer.iter().map(|word| word.word.as_str()).collect::<Vec<_>>().join(" or "));
    match wordladder_render::svg(&picture) {
        Ok(svg) => Picture::Drawn { svg, description: steps.collect::<Vec<_>>().join("; then ") },
        Err(error) => Picture::TooLarge { why: error.to_string() },
    }
}
