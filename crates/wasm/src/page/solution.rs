//! What Solve shows: the ladders that answer a question, and what their words mean.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wordladder_core::{
    Ladders, Lexicon, Note, Question, Reason, Solver, Word, Work,
    front_end::{Alternatives, PictureWord},
    wording::counted,
};

use super::{given, shown::ShownLadder};
use crate::{
    failure::Failure,
    lists::{ListSettings, Lists},
    notice::Notice,
    options::Options,
};

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Answer {
    Found {
        best: ShownLadder,
        /// The best ladder of common words, where `best` needs another kind.
        everyday: Option<ShownLadder>,
        /// The best ladder with no coarse word, where it is neither of those.
        clean: Option<ShownLadder>,
        /// How many ladders are as good, in words, unless they are too many to count.
        count: Option<String>,
        /// There is none for a row of rungs.
        picture: Option<Picture>,
        /// A ladder may start from a word that is not listed, but that may be a slip.
        doubt: Option<Box<Doubt>>,
        notes: Vec<Notice>,
    },
    None {
        doubt: Doubt,
        /// The ladder that fits without the likely mistake.
        instead: Option<ShownLadder>,
        notes: Vec<Notice>,
    },
}

/// What is amiss with a question.
#[derive(Debug, Serialize, Tsify)]
pub struct Doubt {
    pub why: Notice,
    /// Listed words that may have been meant for the `suspect`.
    pub near: Vec<String>,
    pub suspect: Option<String>,
}

/// All the shortest ladders, drawn.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Picture {
    Drawn { svg: String, description: String },
    TooLarge { why: String },
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Struck {
    /// More words to avoid, unless the question names them.
    struck: Vec<String>,
}

pub fn solution(lists: &mut Lists, mut options: Options) -> Result<Answer, Failure> {
    let settings = ListSettings::take(&mut options)?;
    let Struck { struck } = options.take(&["struck"])?;
    let question: Question = options.fill()?;
    question.check()?;
    let list = lists.get(&settings, question.lengths())?;
    let named: Vec<_> = question.named().map(|word| list.spelling(word)).collect();
    let struck = struck.iter().filter_map(|word| word.parse::<Word>().ok());
    let struck = struck.filter(|word| !named.contains(&list.spelling(word)));
    let solver = Solver::new(list, &settings.rules().avoid(struck));

    let shown = |ladder: Vec<Word>| ShownLadder::naming(list, &ladder, &question);
    let slips = settings.avoid.iter().filter_map(|word| list.doubt_about_avoided(word));
    let mut notes: Vec<Notice> = slips.map(|note| Notice::from(&note)).collect();
    let answers = match solver.answers(&question, Work::default())? {
        Ok(answers) => answers,
        Err(reason) => {
            let (doubt, instead) = Doubt::of_no_ladder(&solver, &question, reason);
            return Ok(Answer::None { doubt, instead: instead.map(shown), notes });
        }
    };
    notes.extend(answers.doubt().as_ref().map(Notice::from));
    let best = answers.best();
    let Alternatives { clean, common, .. } = solver.alternatives(&question, &best);
    let noun = if question.ends().is_some() { "shortest ladder" } else { "ladder" };
    let shortest = question.ends().and_then(|[from, to]| solver.shortest(from, to).ok());
    Ok(Answer::Found {
        best: shown(best),
        clean: clean.filter(|way| Some(way) != common.as_ref()).map(shown),
        everyday: common.map(shown),
        count: answers.count(Work::default()).ok().map(|count| counted(count, noun)),
        picture: shortest.as_ref().map(picture),
        doubt: question.from.word().and_then(|from| Doubt::of_start(&solver, from)).map(Box::new),
        notes,
    })
}

impl Doubt {
    /// With the ladder that fits without the likely mistake.
    pub(super) fn of_no_ladder(
        solver: &Solver,
        question: &Question,
        reason: Reason,
    ) -> (Self, Option<Vec<Word>>) {
        let explanation = solver.explain(question, reason);
        let is_doubted = |word: &&Word| {
            let spelt = solver.list().spelling(word);
            explanation.cause.contains(&format!("“{spelt}” is not in the word list"))
        };
        let named: Vec<&Word> = question.named().filter(is_doubted).collect();
        let suspect = named.last().map(|word| word.to_string());
        let near = explanation.near.iter().map(Word::to_string).collect();
        let why = explanation.remedies.into_iter().fold(Note::new(explanation.cause), Note::remedy);
        (Self { why: Notice::from(&why), near, suspect }, explanation.instead)
    }

    fn of_start(solver: &Solver, from: &Word) -> Option<Self> {
        let mut why = solver.doubt_about_start(from)?;
        why.cause = format!("“{from}” is not in the word list");
        let near = solver.list().near_spellings(from, from.length());
        Some(Self {
            why: Notice::from(&why),
            near: near.iter().take(3).map(Word::to_string).collect(),
            suspect: Some(from.to_string()),
        })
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
