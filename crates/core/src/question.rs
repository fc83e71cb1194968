//! One question for one ladder, and the choice of the search that answers it.

use crate::{
    Error, Hint, Ladder, Lengths, Method, Note, Reason, Remedy, Route, Setting, Solver, Word, Work,
};

/// Two words, and how to get from one to the other.
///
/// ```
/// # use wordladder_core::{Question, Route, Rules, Solver, WordList, Work};
/// let question = Question::new("cold".parse()?, "warm".parse()?).route(Route::default().steps(6));
/// let list = WordList::english(question.lengths());
/// let ladder = Solver::new(&list, &Rules::default()).answer(&question, Work::default())??;
/// assert_eq!(ladder.len(), 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Question {
    /// The first word, which need not be in the list.
    pub from: Word,
    /// The last word.
    pub to: Word,
    /// Conditions in place of "any of the shortest".
    pub route: Route,
    /// The search to use. Only the default one can follow a route.
    pub method: Method,
}

impl Question {
    /// Asks for the best of the shortest ladders.
    pub fn new(from: Word, to: Word) -> Self {
        Self { from, to, route: Route::default(), method: Method::Auto }
    }

    /// Sets the route.
    pub fn route(self, route: Route) -> Self {
        Self { route, ..self }
    }

    /// Sets the method.
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// The lengths from the shortest word that it names to the longest.
    pub fn lengths(&self) -> Lengths {
        Word::span([&self.from, &self.to].into_iter().chain(&self.route.via))
    }
}

impl Solver<'_> {
    /// The ladder that the question asks for, or the reason that there is none. An error leaves
    /// the question open: it made no sense, or the search reached a limit.
    pub fn answer(&self, question: &Question, work: Work) -> Result<Result<Ladder, Reason>, Error> {
        self.check_lengths()?;
        let Question { from, to, route, method } = question;
        match (route.is_free(), method) {
            (true, Method::Auto) => Ok(self.solve(from, to)),
            (true, _) => method.run_with_remedies(self, from, to).outcome,
            (false, Method::Auto) => self.route(from, to, route, work),
            (false, _) => {
                let condition = if route.via.is_some() { Setting::Via } else { Setting::Steps };
                let note = Note::new(format!("the method {method} finds just one shortest ladder"));
                Err(note.remedies([Setting::Method, condition].map(Remedy::dropping)).into())
            }
        }
    }

    /// The steps of the question's answer, and a hint for the first of them.
    pub fn hint_for(
        &self,
        question: &Question,
        work: Work,
    ) -> Result<Result<(usize, Hint), Reason>, Error> {
        let ladder = match self.answer(question, work)? {
            Ok(ladder) => ladder,
            Err(reason) => return Ok(Err(reason)),
        };
        let hint = match question.route.is_free() {
            true => self.hint(&ladder[..1], &question.to),
            false => {
                let clean = Self { clean: true, ..self.clone() }.answer(question, work);
                Ok(self.first_step(clean.iter().flatten().next().unwrap_or(&ladder)))
            }
        };
        Ok(hint.map(|hint| (ladder.len() - 1, hint)))
    }
}
