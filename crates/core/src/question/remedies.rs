//! The settings that would give a question an answer. Each is tried before it is offered.

use super::Question;
use crate::{Dictionary, Move, Reason, Remedy, Setting, Solver, Word, WordList};

/// Larger lists take longer to copy, and to find the anagrams of, than advice is worth.
const MOST_WORDS_TO_COPY: usize = 1_000_000;
const MOST_WORDS_FOR_ANAGRAMS: usize = 200_000;

impl Solver<'_> {
    /// `unlisted` is the word that is likeliest to be at fault. Where a row `has_mistake`, other
    /// moves or words would only hide it.
    pub(super) fn remedies(
        &self,
        question: &Question,
        reason: Reason,
        unlisted: Option<&Word>,
        has_mistake: bool,
    ) -> Vec<Remedy> {
        // Each try could take seconds.
        if reason == Reason::NoSuchLength {
            return Vec::new();
        }
        let list = self.list;
        let works = |solver: Solver| solver.try_answer(question).is_some();
        let works_on = |list: WordList| works(self.on(&list));
        // A search of these lengths alone can miss a ladder, but any that it finds is real.
        let reach = match self.moves.changes_length() {
            true => question.lengths_to_explain(),
            false => question.lengths(),
        };
        let needed = || list.of_lengths(&reach);
        let words: usize = reach.clone().map(|length| list.words_of_length(length)).sum();
        let can_copy = words <= MOST_WORDS_TO_COPY;

        let mut remedies = Vec::new();
        let mut offer = |works: bool, remedy| remedies.extend(works.then_some(remedy));
        if let Some(word) = unlisted.filter(|_| can_copy) {
            let has_twin = !list.ignores_accents() && list.twins(word).next().is_some();
            offer(
                has_twin && works_on(needed().without_accents()),
                Remedy::using(Setting::IgnoreAccents),
            );
            offer(
                works_on(needed().merged(&[word].into_iter().collect())),
                Remedy::setting_to(Setting::Add, word).detail("if it is the word that you want"),
            );
        }
        let (all_common, all_clean) =
            (Self { common: false, ..self.clone() }, Self { clean: false, ..self.clone() });
        let none_avoided = Self { avoided: Default::default(), ..self.clone() };
        offer(self.common && works(all_common), Remedy::dropping(Setting::Common));
        offer(!self.avoided.is_empty() && works(none_avoided), Remedy::dropping(Setting::Avoid));
        offer(self.clean && works(all_clean), Remedy::dropping(Setting::Clean));
        if has_mistake || !can_copy {
            return remedies;
        }
        if remedies.is_empty() {
            remedies.extend(self.more_moves(question));
        }
        let (size, larger) = match list.traits.dictionary {
            Some(size) if size < Dictionary::Huge => {
                (Dictionary::Huge, Remedy::setting_to(Setting::Dictionary, Dictionary::Huge))
            }
            Some(_) => return remedies,
            None => {
                let builtin = Remedy::setting_to(Setting::Words, "builtin");
                (Dictionary::default(), builtin.detail("beside your list"))
            }
        };
        let loaded = list.loaded_lengths();
        let lengths = *reach.start().max(loaded.start())..=*reach.end().min(loaded.end());
        remedies.extend(list.with_builtin(size, lengths).is_some_and(works_on).then_some(larger));
        remedies
    }

    /// The fewest further moves that give a ladder.
    fn more_moves(&self, question: &Question) -> Option<Remedy> {
        let lengths = question.lengths_to_explain();
        let builtin = self.list.traits.dictionary;
        let wider = builtin.and_then(|size| self.list.with_builtin(size, lengths));
        let solver = self.on(wider.as_ref().unwrap_or(self.list));
        let (resize, anagram) = (self.moves.with(Move::Resize), self.moves.with(Move::Anagram));
        let choices = [
            (resize, "to add and drop letters too"),
            (anagram, "to rearrange letters too"),
            (resize.with(Move::Anagram), ""),
        ];
        let is_small = solver.list.len() <= MOST_WORDS_FOR_ANAGRAMS;
        let (moves, detail) = choices.into_iter().find(|&(moves, _)| {
            moves != self.moves
                && (is_small || !moves.allows(Move::Anagram))
                && Solver { moves, ..solver.clone() }.try_answer(question).is_some()
        })?;
        Some(Remedy::setting_to(Setting::Moves, moves).detail(detail))
    }
}
