//! One question for one ladder: what it asks, its answers, its hints, and why it has none.

mod answer;
mod explain;
mod hint;
mod lengths;
mod misfit;
mod remedies;
mod rows;

use serde::Deserialize;

pub use answer::{AllAnswers, Alternatives, Answers};
pub use explain::Explanation;
pub use rows::AnswerRow;

use crate::{
    Error, Method, Note, Remedy, Route, Rung, Setting, Word,
    search::{MAX_RUNGS, Row},
    wording::counted,
};

/// The most rungs that can come in any order.
const MAX_UNORDERED: usize = 12;

/// Two ends, what is known of the rungs between, and how to get from one end to the other.
///
/// It deserializes from the names `from`, `to`, `rungs`, `any_order`, `via`, `steps` and `method`.
///
/// ```
/// # use wordladder_core::{Question, Rules, Solver, WordList, Work};
/// let row: Result<Vec<_>, _> = "cold _ c.r. _ warm".split(' ').map(str::parse).collect();
/// let (question, list) = (Question::of_row(row?)?, WordList::all_english());
/// let ladder = Solver::new(&list, &Rules::default()).answer(&question, Work::default())??;
/// assert_eq!(ladder[2].as_str(), "card");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "Settings")]
#[non_exhaustive]
pub struct Question {
    /// The first rung. A word here need not be in the list.
    pub from: Rung,
    /// The last rung.
    pub to: Rung,
    /// The rungs between. Two words with none between them ask for the shortest ladder.
    pub rungs: Vec<Rung>,
    /// The rungs, the ends among them, may come in any order. A ladder and its reverse are one.
    pub any_order: bool,
    /// Conditions in place of "any of the shortest".
    pub route: Route,
    /// The search to use. Only the default one can follow a route or fill rungs.
    pub method: Method,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    from: Rung,
    to: Rung,
    #[serde(default)]
    rungs: Vec<Rung>,
    #[serde(default)]
    any_order: bool,
    via: Option<Word>,
    steps: Option<usize>,
    method: Option<Method>,
}

impl From<Settings> for Question {
    fn from(Settings { from, to, rungs, any_order, via, steps, method }: Settings) -> Self {
        let (route, method) = (Route { via, steps }, method.unwrap_or(Method::Auto));
        Self { from, to, rungs, any_order, route, method }
    }
}

impl Question {
    /// Asks for the best of the shortest ladders.
    pub fn new(from: Word, to: Word) -> Self {
        Self::between(from.into(), to.into())
    }

    /// As [`Self::new`], where an end may be a pattern or a blank.
    #[inline]
    pub fn between(from: Rung, to: Rung) -> Self {
        let (rungs, route) = Default::default();
        Self { from, to, rungs, any_order: false, route, method: Method::Auto }
    }

    /// Asks for the best ladder that fits a row of two rungs or more.
    pub fn of_row(row: impl IntoIterator<Item = Rung>) -> Result<Self, Error> {
        let mut row = row.into_iter();
        let (from, mut rungs) = (row.next(), row.collect::<Vec<_>>());
        let ends = from.zip(rungs.pop());
        let (from, to) = ends.ok_or_else(|| Error::refused("give two words, or a row of rungs"))?;
        Ok(Self { rungs, ..Self::between(from, to) })
    }

    /// Sets whether the rungs may come in any order.
    pub fn any_order(self, any_order: bool) -> Self {
        Self { any_order, ..self }
    }

    /// Sets the route.
    pub fn route(self, route: Route) -> Self {
        Self { route, ..self }
    }

    /// Sets the method.
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// The two words, unless the question is a row of rungs.
    #[inline]
    pub fn ends(&self) -> Option<[&Word; 2]> {
        let is_row = self.any_order || !self.rungs.is_empty();
        Some([self.from.word().filter(|_| !is_row)?, self.to.word()?])
    }

    /// Whether it only asks for the shortest ladder between two words.
    #[inline]
    pub fn is_free(&self) -> bool {
        self.ends().is_some() && self.route.is_free()
    }

    /// The words that it names. They are exempt from the rules, and are never masked.
    pub fn named(&self) -> impl Iterator<Item = &Word> {
        self.all_rungs().filter_map(Rung::word).chain(&self.route.via)
    }

    /// A player's ladder so far, where the question goes on from it by the shortest way.
    pub fn played(&self) -> Option<Vec<Word>> {
        let is_plain = !self.any_order && self.route.is_free() && self.to.word().is_some();
        let played = match &self.rungs[..] {
            [] if is_plain => &[],
            [played @ .., Rung::Gap] if is_plain => played,
            _ => return None,
        };
        [&self.from].into_iter().chain(played).map(|rung| rung.word().cloned()).collect()
    }

    fn all_rungs(&self) -> impl Iterator<Item = &Rung> {
        [&self.from].into_iter().chain(&self.rungs).chain([&self.to])
    }

    fn row(&self) -> Row {
        let rungs = self.all_rungs().cloned().collect();
        Row { rungs, any_order: self.any_order, steps: self.route.steps }
    }

    /// Refuses what makes no sense, whatever the list.
    pub fn check(&self) -> Result<(), Error> {
        let dropping = |cause: String, setting| Note::new(cause).remedy(Remedy::dropping(setting));
        if self.method != Method::Auto && !self.is_free() {
            let cause = format!("the method {} finds just one shortest ladder", self.method);
            return Err(dropping(cause, Setting::Method).into());
        }
        if self.ends().is_some() {
            return Ok(());
        }
        let has_gap = self.all_rungs().any(|rung| *rung == Rung::Gap);
        let (rungs, most) =
            (self.rungs.len() + 2, if self.any_order { MAX_UNORDERED } else { MAX_RUNGS });
        let order = if self.any_order { " in any order" } else { "" };
        let refusal = if self.all_rungs().all(|rung| rung.length().is_none()) {
            Note::new("no rung says how long the words are: give a word, or a pattern such as c...")
        } else if rungs > most {
            Note::new(format!("{rungs} rungs{order} are past the limit of {most}"))
        } else if self.any_order && has_gap {
            Note::new("rungs in any order cannot have “...”: write a _ for each missing word")
        } else if let Some(via) = &self.route.via {
            dropping(format!("in a row of rungs, “{via}” must be one of them"), Setting::Via)
        } else if self.route.steps.is_some_and(|steps| !has_gap && steps != rungs - 1) {
            dropping(format!("{rungs} rungs make {}", counted(rungs - 1, "step")), Setting::Steps)
        } else {
            return Ok(());
        };
        Err(refusal.into())
    }
}
