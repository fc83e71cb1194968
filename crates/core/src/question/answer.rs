//! Chooses the search that answers a question.

use num_bigint::BigUint;

use super::Question;
use crate::{
    AllLadders, Error, Ladder, Ladders, Method, Note, Reason, Remedy, Setting, Solver, Word, Work,
    search::{Budget, Fits, Listing, Row},
};

/// All the ladders that answer a question, to count or list. There is one at least.
#[derive(Clone, Debug)]
pub struct Answers(Either<Ladders, Fits>);

/// Lists answers one at a time: the best first, then depth-first, best continuation first.
#[derive(Clone, Debug)]
pub struct AllAnswers(Either<AllLadders, Listing>);

#[derive(Clone, Debug)]
enum Either<S, F> {
    Shortest(S),
    Fitting(F),
}

/// Other answers, for one that has words which a player may not want.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Alternatives {
    /// The answer with no coarse word.
    pub clean: Option<Ladder>,
    /// The answer of common words.
    pub common: Option<Ladder>,
    /// Settings that give an answer with no uncommon word.
    pub remedies: Vec<Remedy>,
}

impl Solver<'_> {
    /// The ladder that the question asks for, or the reason that there is none. An error leaves
    /// the question open: it made no sense, or the search reached a limit.
    pub fn answer(&self, question: &Question, work: Work) -> Result<Result<Ladder, Reason>, Error> {
        self.check_question(question)?;
        self.answer_within(question, &mut Budget::full(work))
    }

    /// As [`Self::answer`], with every ladder that is as short and meets the same conditions.
    pub fn answers(
        &self,
        question: &Question,
        work: Work,
    ) -> Result<Result<Answers, Reason>, Error> {
        self.check_question(question)?;
        let row = match question.ends() {
            Some([from, to]) if question.is_free() => {
                return Ok(self.shortest(from, to).map(|all| Answers(Either::Shortest(all))));
            }
            Some([from, to]) => match self.route(from, to, &question.route, work)? {
                Ok(ladder) => Row::like(&ladder, question.route.via.as_ref(), self.list),
                Err(reason) => return Ok(Err(reason)),
            },
            None => question.row(),
        };
        let fits = self.fit(&row, &mut Budget::full(work))?;
        Ok(fits.map(|fits| Answers(Either::Fitting(fits))).ok_or(Reason::NoFit))
    }

    pub(super) fn check_question(&self, question: &Question) -> Result<(), Error> {
        question.check()?;
        self.list.check_sounds(self.moves)?;
        self.check_lengths()
            .or_else(|short| self.has_lengths_for(question).then_some(()).ok_or(short))
    }

    /// Answers from the words that are loaded.
    pub(super) fn answer_within(
        &self,
        question: &Question,
        budget: &mut Budget,
    ) -> Result<Result<Ladder, Reason>, Error> {
        match (question.ends(), question.method) {
            (Some([from, to]), Method::Auto) if question.is_free() => Ok(self.solve(from, to)),
            (Some([from, to]), Method::Auto) => self.route(from, to, &question.route, budget.work),
            (Some([from, to]), method) => method.run(self, from, to).outcome,
            (None, _) => {
                Ok(self.fit(&question.row(), budget)?.map(|fits| fits.best()).ok_or(Reason::NoFit))
            }
        }
    }

    /// The answer, where it is found without a long wait.
    pub(super) fn try_answer(&self, question: &Question) -> Option<Ladder> {
        self.answer_within(question, &mut Budget::brief(Work::default())).ok()?.ok()
    }

    /// The words of a ladder that the question does not name.
    pub fn unasked<'w>(
        &self,
        question: &Question,
        ladder: &'w [Word],
    ) -> impl Iterator<Item = &'w Word> + use<'w> {
        let named: Vec<Word> =
            question.named().map(|it| self.list.spelling(it).into_owned()).collect();
        ladder.iter().filter(move |word| !named.contains(word))
    }

    /// The ways round the coarse and the uncommon words of `ladder`, which answers the question.
    pub fn alternatives(&self, question: &Question, ladder: &[Word]) -> Alternatives {
        let list = self.list;
        let mut alternatives = Alternatives::default();
        if self.unasked(question, ladder).any(|word| list.is_coarse(word)) {
            alternatives.clean = Self { clean: true, ..self.clone() }.try_answer(question);
        }
        let uncommon = |ladder: &[Word]| -> Vec<Word> {
            self.unasked(question, ladder).filter(|word| !list.is_common(word)).cloned().collect()
        };
        let mut odd = uncommon(ladder);
        // A ladder of so many steps has common words already, where it can.
        if odd.is_empty() || question.method != Method::Auto || question.route.steps.is_some() {
            return alternatives;
        }
        alternatives.common = Self { common: true, ..self.clone() }.try_answer(question);
        odd.retain(|word| !list.is_unfit(word));
        if alternatives.common.is_some() && !odd.is_empty() {
            let other = self.without(&odd).try_answer(question);
            let odd: Vec<&str> = odd.iter().map(Word::as_str).collect();
            let remedies = [
                (
                    other.is_some_and(|other| uncommon(&other).is_empty()),
                    Remedy::setting_to(Setting::Avoid, odd.join(",")),
                ),
                (true, Remedy::using(Setting::Common)),
            ];
            alternatives.remedies.extend(Remedy::those_that_apply(remedies));
        }
        alternatives
    }
}

impl Answers {
    /// The best of them.
    pub fn best(&self) -> Ladder {
        match &self.0 {
            Either::Shortest(ladders) => ladders.best(),
            Either::Fitting(fits) => fits.best(),
        }
    }

    /// Says so where the search for the best ladder stopped at its limit, as it may for a long row.
    pub fn doubt(&self) -> Option<Note> {
        matches!(&self.0, Either::Fitting(fits) if !fits.is_proven).then(|| {
            Note::new("the search stopped at its limit, so a more familiar ladder may fit too")
        })
    }

    /// How many there are. Where words could come twice that is hard, and it may reach a limit.
    pub fn count(&self, work: Work) -> Result<BigUint, Error> {
        match &self.0 {
            Either::Shortest(ladders) => Ok(ladders.count()),
            Either::Fitting(fits) => fits.count(work),
        }
    }
}

impl IntoIterator for Answers {
    type Item = Result<Ladder, Error>;
    type IntoIter = AllAnswers;

    fn into_iter(self) -> AllAnswers {
        AllAnswers(match self.0 {
            Either::Shortest(ladders) => Either::Shortest(ladders.into_iter()),
            Either::Fitting(fits) => Either::Fitting(fits.list()),
        })
    }
}

impl Iterator for AllAnswers {
    /// An error says that the search for the next ladder reached its limit.
    type Item = Result<Ladder, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.0 {
            Either::Shortest(ladders) => ladders.next().map(Ok),
            Either::Fitting(listing) => listing.next(Work::default()).transpose(),
        }
    }
}
