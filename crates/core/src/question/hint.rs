//! A hint in place of a question's answer.

use super::Question;
use crate::{
    Error, Hint, Reason, Rung, Solver, Word, Work,
    search::{Budget, Row},
};

impl Solver<'_> {
    /// The steps of the question's answer, and a hint for it. A player at a dead end has no answer,
    /// but still gets a hint.
    pub fn hint_for(
        &self,
        question: &Question,
        work: Work,
    ) -> Result<Result<(Option<usize>, Hint), Reason>, Error> {
        let answer = self.answer(question, work)?;
        let steps = answer.as_ref().ok().map(|ladder| ladder.len() - 1);
        if let Some((played, to)) = question.played().zip(question.to.word()) {
            let played: Vec<Word> =
                played.iter().map(|word| self.list.spelling(word).into_owned()).collect();
            return Ok(match (answer, self.hint(&played, to)) {
                (Ok(_), hint) => hint.map(|hint| (steps, hint)),
                (_, Ok(hint @ Hint::DeadEnd { .. })) if self.is_ladder(&played) => Ok((None, hint)),
                (Err(reason), _) => Err(reason),
            });
        }
        Ok(answer.map(|mut ladder| {
            if self.unasked(question, &ladder).any(|word| self.list.is_unfit(word)) {
                let [fit, clean, _] = self.politest_first();
                let polite = fit.try_answer(question).or_else(|| clean.try_answer(question));
                ladder = polite.unwrap_or(ladder);
            }
            match question.ends() {
                Some(_) => (steps, self.first_step(&ladder)),
                None => (Some(ladder.len() - 1), self.one_letter(question, &ladder)),
            }
        }))
    }

    fn is_ladder(&self, words: &[Word]) -> bool {
        let row = Row::of_words(words);
        matches!(self.fit(&row, &mut Budget::brief(Work::default())), Ok(Some(_)))
    }

    /// A letter of the first word that is not known. Where only the order is not, that is the
    /// first word.
    fn one_letter(&self, question: &Question, ladder: &[Word]) -> Hint {
        let unknown = self.unasked(question, ladder).next();
        let Some(word) = unknown.or(ladder.first().filter(|_| question.any_order)) else {
            return Hint::Done;
        };
        let rung = ladder.iter().position(|other| other == word).unwrap_or_default();
        let letters: Vec<&str> = word.letters().collect();
        let is_in_place = |own: &Rung| !question.any_order && *own != Rung::Gap;
        let own = question.all_rungs().take_while(|own| is_in_place(own)).nth(rung);
        let patterns = question.all_rungs().filter(|rung| matches!(rung, Rung::Pattern(_)));
        let given: Vec<_> = own.map_or(patterns.collect(), |own| vec![own]);
        let is_given = |at: usize| {
            let is_it = |letter: &Word| self.list.spelling(letter).as_str() == letters[at];
            given.iter().any(|rung| rung.letters().get(at).is_some_and(|it| it.iter().any(is_it)))
        };
        // A letter that the word beside it has too tells the player little.
        let beside = ladder.get(rung.checked_sub(1).unwrap_or(1));
        let is_shared = |at| beside.is_some_and(|it| it.letters().nth(at) == Some(letters[at]));
        // Of an unfit word, that is just the letter to give.
        let is_unfit = unknown.is_some() && self.list.is_unfit(word);
        let position = (0..letters.len())
            .min_by_key(|&at| [is_given(at), is_shared(at)].map(|is_known| is_known != is_unfit));
        let position = position.unwrap_or_default();
        Hint::Letter {
            rung,
            position,
            letter: letters[position].into(),
            word: (!is_unfit).then(|| word.clone()),
            is_rare: unknown.is_some() && !self.list.is_common(word),
        }
    }
}
