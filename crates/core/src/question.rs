//! One question for one ladder, and the choice of the search that answers it.

use crate::{
    Error, Hint, Ladder, Lengths, MAX_LETTERS, Method, Move, Moves, Note, Reason, Remedy, Route,
    Rules, Setting, Solver, Word, WordList, Work,
};

/// With `resize`, words of up to this many letters more than the longer end are read at first.
const LENGTH_MARGIN: usize = 2;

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

    /// Gets a list from `read` that is enough for the answer, its hints and its alternatives.
    ///
    /// With `resize` a ladder could pass words of any length, but a short one cannot stray far. So
    /// the short words of a large file are read first, and `read` is called a second time only if
    /// the ladders among those leave room for a longer word.
    pub fn load<E>(
        &self,
        moves: Moves,
        mut read: impl FnMut(Lengths) -> Result<(WordList, Rules), E>,
    ) -> Result<(WordList, Rules), E> {
        if !moves.allows(Move::Resize) || moves.leaps() || !self.route.is_free() {
            return read(moves.reach(self.lengths()));
        }
        let (list, rules) = read(1..=MAX_LETTERS.min(self.lengths().end() + LENGTH_MARGIN))?;
        let solver = Solver::new(&list, &rules);
        if solver.has_lengths_for(self) {
            return Ok((list, rules));
        }
        // Longer words can shorten a ladder, and then it may need an alternative that this did not.
        read(1..=solver.longest_word_for(self, true))
    }
}

impl Solver<'_> {
    /// The ladder that the question asks for, or the reason that there is none. An error leaves
    /// the question open: it made no sense, or the search reached a limit.
    pub fn answer(&self, question: &Question, work: Work) -> Result<Result<Ladder, Reason>, Error> {
        self.list.check_sounds(self.moves)?;
        self.check_lengths()
            .or_else(|short| self.has_lengths_for(question).then_some(()).ok_or(short))?;
        let Question { from, to, route, method } = question;
        match (route.is_free(), method) {
            (true, Method::Auto) => Ok(self.solve(from, to)),
            (true, _) => method.run(self, from, to).outcome,
            (false, Method::Auto) => self.route(from, to, route, work),
            (false, _) => {
                let condition = if route.via.is_some() { Setting::Via } else { Setting::Steps };
                let note = Note::new(format!("the method {method} finds just one shortest ladder"));
                Err(note.remedies([Setting::Method, condition].map(Remedy::dropping)).into())
            }
        }
    }

    /// The question's answer with no coarse word, where `ladder` passes one that was not asked for.
    pub fn clean_answer(&self, question: &Question, ladder: &[Word], work: Work) -> Option<Ladder> {
        let [_, between @ .., _] = ladder else { return None };
        let is_unasked =
            |word| self.list.is_coarse(word) && question.route.via.as_ref() != Some(word);
        let clean = Self { clean: true, ..self.clone() };
        between.iter().any(is_unasked).then(|| clean.answer(question, work).ok()?.ok())?
    }

    fn has_lengths_for(&self, question: &Question) -> bool {
        let loaded = self.list.loaded_lengths();
        loaded == crate::ALL_LENGTHS
            || (*loaded.start() == 1
                && !self.moves.leaps()
                && self.longest_word_for(question, false) <= *loaded.end())
    }

    /// With `resize`: the most letters that a word can have on the shortest ladders, and on the
    /// clean and the common ones that go round their odd words. `always` counts those even where
    /// there is no odd word. A list that lacks words can only make this too large.
    fn longest_word_for(&self, question: &Question, always: bool) -> usize {
        let Question { from, to, route, .. } = question;
        let ladder = match self.solve(from, to) {
            Ok(ladder) if route.is_free() => ladder,
            Ok(_) | Err(Reason::NotConnected) => return MAX_LETTERS,
            // The suggestions for a misspelt word have one letter more at most.
            Err(_) => return MAX_LETTERS.min(question.lengths().end() + 1),
        };
        let between = ladder.get(1..ladder.len() - 1).unwrap_or_default();
        let is_odd = |word| !self.list.is_common(word) || self.list.is_unfit(word);
        // No alternative is longer than the one that keeps every rule.
        let strictest = match always || between.iter().any(is_odd) {
            true => Self { common: true, fit: true, ..self.clone() }.solve(from, to),
            false => Ok(ladder),
        };
        // A ladder must grow to its longest word and shrink again, a letter a step.
        let peak = |ladder: Ladder| (from.length() + to.length() + ladder.len() - 1) / 2;
        strictest.map_or(MAX_LETTERS, peak).clamp(*question.lengths().end(), MAX_LETTERS)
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
                let clean = self.clean_answer(question, &ladder, work);
                Ok(self.first_step(clean.as_ref().unwrap_or(&ladder)))
            }
        };
        Ok(hint.map(|hint| (ladder.len() - 1, hint)))
    }
}
