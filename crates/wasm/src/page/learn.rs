//! One method's search, level by level, cut to what a page can show.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wordladder_core::{
    Error, Method, Question, Rules, Solver, Word, WordList,
    front_end::{Level, Side},
};

use super::{given, shown::ShownLadder, solution::Doubt, word_box};
use crate::{
    failure::Failure,
    lists::{ListSettings, Lists},
    notice::Notice,
};

/// How many words or patterns of a level are shown.
const SHOWN: usize = 24;

#[derive(Debug, Deserialize, Tsify)]
pub struct Lesson {
    pub from: String,
    pub to: String,
    /// A small list to search. Where it is empty, the English one serves.
    pub words: String,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Search {
    pub levels: Vec<SearchLevel>,
    /// For a search from both ends, where its sides met.
    pub meeting: Excerpt,
    pub visited: f64,
    pub operations: f64,
    pub ending: Ending,
    pub notes: Vec<Notice>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SearchLevel {
    /// The end that it grew from.
    pub end: String,
    pub is_backward: bool,
    pub level: usize,
    pub words: Excerpt,
    pub paths: Option<usize>,
    pub patterns: Option<Excerpt>,
    /// The letter operations so far.
    pub operations: f64,
}

/// The first few of `count`.
#[derive(Debug, Serialize, Tsify)]
pub struct Excerpt {
    pub first: Vec<String>,
    pub count: usize,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Ending {
    Found(ShownLadder),
    None(Doubt),
    /// The method reached the limit on its work.
    Stopped,
}

pub fn search(lists: &mut Lists, lesson: &Lesson, method: &str) -> Result<Search, Failure> {
    let (from, to): (Word, Word) = (lesson.from.parse()?, lesson.to.parse()?);
    let (typed, note) = given(&lesson.words).map(word_box::read).transpose()?.unzip();
    let typed: Option<WordList> = typed.map(|words| words.iter().collect());
    let list = match &typed {
        Some(list) => list,
        None => lists.get(&ListSettings::default(), Word::span([&from, &to]))?,
    };
    let solver = Solver::new(list, &Rules::default());
    let (run, trace) = method.parse::<Method>()?.trace(&solver, &from, &to);
    let ending = match run.outcome {
        Ok(Ok(ladder)) => Ending::Found(ShownLadder::new(list, &ladder)),
        Ok(Err(reason)) => {
            let question = Question::new(from.clone(), to.clone());
            Ending::None(Doubt::of_no_ladder(&solver, &question, reason).0)
        }
        Err(Error::Limit(_)) => Ending::Stopped,
        Err(error) => return Err(error.into()),
    };

    let words = |words: &[Word]| {
        let is_named = |word| word == &from || word == &to;
        let first = words.iter().take(SHOWN);
        let first =
            first.map(|word| if is_named(word) { word.to_string() } else { list.shown(word) });
        Excerpt { first: first.collect(), count: words.len() }
    };
    let reached = trace.levels.iter().flat_map(|level| &level.words);
    let coarse: Vec<&Word> = reached.filter(|word| list.is_coarse(word)).collect();
    let patterns = |patterns: &Vec<String>| {
        let decent = patterns.iter().filter(|it| !coarse.iter().any(|word| fits(it, word)));
        Excerpt { first: decent.take(SHOWN).cloned().collect(), count: patterns.len() }
    };
    let level = |(level, &operations): (&Level, &u64)| SearchLevel {
        end: if level.side == Side::From { &from } else { &to }.to_string(),
        is_backward: level.side == Side::To,
        level: level.level,
        words: words(&level.words),
        paths: level.paths,
        patterns: level.patterns.as_ref().map(patterns),
        operations: operations as f64,
    };
    let doubt = solver.doubt_about_start(&from).filter(|_| typed.is_none());
    let doubt = doubt.filter(|_| matches!(ending, Ending::Found(_)));
    Ok(Search {
        levels: trace.levels.iter().zip(&trace.operations).map(level).collect(),
        meeting: words(&trace.meeting),
        visited: run.visited as f64,
        operations: run.operations as f64,
        notes: note.flatten().iter().chain(&doubt).map(Notice::from).collect(),
        ending,
    })
}

/// A pattern that fits a coarse word would all but spell it.
fn fits(pattern: &str, word: &Word) -> bool {
    pattern.chars().zip(word.chars()).all(|(wanted, letter)| wanted == '*' || wanted == letter)
}
