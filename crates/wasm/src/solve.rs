//! The shortest ladders between two words, and what their words mean.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wordladder_core::{
    Explanation, Ladders, Lexicon, Note, PictureWord, Reason, Rules, Solver, Word, wording::counted,
};

use crate::{Failure, ListSettings, Lists, Notice, given, shown::ShownLadder, word_box::entries};

/// A question as it was typed.
#[derive(Debug, Default, Deserialize, Tsify)]
pub struct Question {
    pub from: String,
    pub to: String,
    pub common: bool,
    /// Words, with commas or spaces between.
    pub avoid: String,
    /// More words to avoid, unless they are the ends.
    pub struck: Vec<String>,
    /// Names of moves, with commas between.
    pub moves: String,
    pub list: ListSettings,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Answer {
    Found {
        best: ShownLadder,
        /// The best ladder of common words, where `best` needs another kind.
        everyday: Option<ShownLadder>,
        /// The best ladder with no coarse word, where it is neither of those.
        clean: Option<ShownLadder>,
        /// How many shortest ladders there are, in words.
        count: String,
        picture: Picture,
        /// A ladder may start from a word that is not listed, but that may be a slip.
        doubt: Option<Box<Doubt>>,
    },
    None(Doubt),
}

/// What is amiss with a question.
#[derive(Debug, Serialize, Tsify)]
pub struct Doubt {
    pub why: Notice,
    /// Listed words that may have been meant for the `suspect` end.
    pub near: Vec<String>,
    #[tsify(type = r#""from" | "to""#)]
    pub suspect: &'static str,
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
    let moves = given(&question.moves)
        .ok_or_else(|| Failure::refused("no kind of step is allowed: tick at least one"))?;
    let mut rules = Rules::default().moves(moves.parse()?).common(question.common);
    rules.avoid = entries(&question.avoid).map(str::parse).collect::<Result<_, _>>()?;

    let list = lists.get(&question.list, rules.moves.reach(Word::span([&from, &to])))?;
    let struck = question.struck.iter().filter_map(|word| word.parse::<Word>().ok());
    let ends = [&from, &to].map(|end| list.spelling(end));
    rules.avoid.extend(struck.filter(|word| !ends.contains(&list.spelling(word))));

    let solver = Solver::new(list, &rules);
    let ladders = match solver.shortest(&from, &to) {
        Ok(ladders) => ladders,
        Err(reason) => return Ok(Answer::None(Doubt::of_no_ladder(&solver, &from, &to, reason))),
    };
    let best = ladders.best();
    let everyday = solver.common_alternative(&best);
    let clean = solver.clean_alternative(&best).filter(|way| Some(way) != everyday.as_ref());
    Ok(Answer::Found {
        best: ShownLadder::new(list, &best),
        everyday: everyday.map(|way| ShownLadder::new(list, &way)),
        clean: clean.map(|way| ShownLadder::new(list, &way)),
        count: counted(ladders.count(), "shortest ladder"),
        picture: picture(&ladders),
        doubt: solver.doubt_about_start(&from).map(|_| Box::new(Doubt::of_start(&solver, &from))),
    })
}

impl Doubt {
    pub(crate) fn of_no_ladder(solver: &Solver, from: &Word, to: &Word, reason: Reason) -> Self {
        let suspect = if solver.list().contains(to) { "from" } else { "to" };
        Self::new(
            solver.explain(&wordladder_core::Question::new(from.clone(), to.clone()), reason),
            suspect,
        )
    }

    fn of_start(solver: &Solver, from: &Word) -> Self {
        let mut unlisted = solver.explain(
            &wordladder_core::Question::new(from.clone(), from.clone()),
            Reason::TargetNotInList,
        );
        unlisted.remedies.clear();
        Self::new(unlisted, "from")
    }

    fn new(explanation: Explanation, suspect: &'static str) -> Self {
        let near = explanation.near.iter().map(Word::to_string).collect();
        let why = explanation.remedies.into_iter().fold(Note::new(explanation.cause), Note::remedy);
        Self { why: Notice::from(&why), near, suspect }
    }
}

fn picture(ladders: &Ladders) -> Picture {
    let picture = ladders.picture();
    let layers = picture.words.chunk_by(|a, b| a.layer == b.layer);
    let steps =
        layers.map(|layer| layer.iter().map(PictureWord::label).collect::<Vec<_>>().join(" or "));
    match wordladder_render::svg(&picture) {
        Ok(svg) => Picture::Drawn { svg, description: steps.collect::<Vec<_>>().join("; then ") },
        Err(error) => Picture::TooLarge { why: error.to_string() },
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct Meaning {
    pub text: Option<&'static str>,
    /// The word that this one is an inflected form of.
    pub base: Option<&'static str>,
}

pub fn define(word: &str, language: &str) -> Result<Meaning, Failure> {
    let lexicon: Lexicon = given(language).map(str::parse).transpose()?.unwrap_or_default();
    let definition = lexicon.define(&word.parse()?)?;
    Ok(Meaning { text: definition.text, base: definition.base })
}
