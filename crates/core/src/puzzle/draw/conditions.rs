//! A request in terms of one list's words, and what can be refused without a search.

use std::{ops::RangeInclusive, sync::Arc};

use hashbrown::HashSet;

use super::{calendar::Pinned, ends::EndRules, proof::Proof, request::PuzzleRequest, split::Split};
use crate::puzzle::{Difficulty, PuzzleMaker, clues::ClueBook, random::mix};
use crate::{Error, Lengths, Move, Note, Remedy, Setting, Word, list::WordId};

/// Which of a drawn pair comes first.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    /// The start, unless a caption names the partner first.
    Any,
    StartFirst,
    PartnerFirst,
}

pub(super) struct Conditions<'r> {
    pub request: &'r PuzzleRequest,
    pub key: u64,
    pub lengths: Lengths,
    /// Puzzles run between one of `starts` and `partner`. Where either is `None`, any common word
    /// of the right length will do.
    pub starts: Option<HashSet<WordId>>,
    pub partner: Option<WordId>,
    pub order: Order,
    pub ends: Arc<EndRules>,
    pub proof: Arc<Proof>,
    /// Everyday words that are kept out as avoided ones are, unless they are named as ends.
    pub barred: HashSet<WordId>,
    /// Everyday words that may be ends, and not blank rungs.
    pub ends_only: HashSet<WordId>,
    pub pinned: &'r Pinned,
    par: RangeInclusive<usize>,
    /// No two ends are more steps apart than this, if every string were a word.
    longest_apart: usize,
}

impl Conditions<'_> {
    /// The steps that a puzzle of this grade can have.
    pub fn steps(&self, grade: Option<Difficulty>) -> RangeInclusive<usize> {
        let par = self.par.clone();
        let Some(grade) = grade else { return par };
        let possible = grade.possible_steps(self.longest_apart);
        *par.start().max(possible.start())..=*par.end().min(possible.end())
    }

    /// Why no puzzle can have this grade, where that is plain without a search.
    pub fn rules_out(&self, grade: Difficulty) -> Option<Note> {
        self.steps(Some(grade)).is_empty().then_some(())?;
        let possible = grade.possible_steps(self.longest_apart);
        let bound = match self.par.start() > possible.end() {
            true => format!("at this length, none of more than {}", possible.end()),
            false => format!("none of fewer than {}", possible.start()),
        };
        Some(Note::new(format!("0 puzzles exist: {bound} steps is {}", grade.name())))
    }
}

impl PuzzleMaker<'_> {
    /// The request in terms of this list's words.
    pub(super) fn conditions<'r>(
        &self,
        request: &'r PuzzleRequest,
        pinned: &'r Pinned,
        clues: Option<&ClueBook>,
    ) -> Result<Conditions<'r>, Error> {
        let (list, lengths) = (self.solver.list, request.end_lengths(&self.solver));
        let listed = |word: &Word| match list.find(word) {
            None => Err(self.solver.unlisted_end(word)),
            Some(id) if self.solver.avoided.contains(&id) => {
                Err(format!("“{word}” is both an end and a word to avoid").into())
            }
            Some(_) if self.is_too_coarse(word) => Err(format!(
                "“{}” is a coarse word, so no puzzle for a child has it",
                word.masked()
            )
            .into()),
            Some(id) if !lengths.contains(&id.length()) => {
                Err(Note::new(format!("“{word}” is not of the length asked for"))
                    .remedy(Remedy::dropping(Setting::Length)))
            }
            Some(id) => Ok(id),
        };
        let [from, to] =
            [&request.run.from, &request.run.to].map(|end| end.as_ref().map(listed).transpose());
        let (from, to) = (from?, to?);
        let (starts, partner, order): (Option<HashSet<WordId>>, _, _) = match &request.ends {
            Some(ends) => {
                let order = match (from, to) {
                    (Some(_), _) => Order::PartnerFirst,
                    (_, Some(_)) => Order::StartFirst,
                    _ => Order::Any,
                };
                (Some(ends.iter().flat_map(listed).collect()), from.or(to), order)
            }
            None => match (from, to) {
                (Some(from), to) => (Some([from].into()), to, Order::StartFirst),
                (None, Some(to)) => (Some([to].into()), None, Order::PartnerFirst),
                (None, None) => (None, None, Order::Any),
            },
        };
        let ends = Arc::new(EndRules::new(list, request)?);
        for (word, id) in [(&request.run.from, from), (&request.run.to, to)] {
            let Some((word, id)) = word.as_ref().zip(id) else { continue };
            if request.both_ends && starts.as_ref().is_some_and(|starts| !starts.contains(&id)) {
                let note = Note::new(format!("“{word}” is not in the list of ends"));
                return Err(note.remedy(Remedy::dropping(Setting::BothEnds)).into());
            }
            if !ends.admits(list, id, true) {
                let note = Note::new(match (request.run.linked, &request.theme) {
                    (true, None) => format!("“{word}” is in no linked pair"),
                    (true, Some(_)) => format!("“{word}” is in no linked pair of this theme"),
                    (false, _) => format!("“{word}” is not a word of this theme"),
                });
                return Err(Error::too_few(0, vec![note]));
            }
        }
        // Without `change`, replacing a letter takes a drop and an addition.
        let longest_apart = (*lengths.end()).min(crate::MAX_LETTERS)
            * if self.solver.moves.allows(Move::Change) { 1 } else { 2 };
        let (key, barred) = (mix(0, request.run.seed), self.barred_words(request, clues));
        let is_training = request.split == Some(Split::Train);
        let (ends_only, barred) = barred.into_iter().partition(|&id| {
            let word = list.word(id);
            clues.is_some_and(|clues| clues.any(&word).is_some())
                && !(is_training && Split::holds_out(&word))
        });
        Ok(Conditions {
            request,
            key,
            lengths,
            starts,
            partner,
            order,
            ends,
            proof: Proof::new(&self.solver, request).into(),
            par: request.par(self.solver.moves),
            barred,
            ends_only,
            pinned,
            longest_apart,
        })
    }

    /// The everyday words that this request keeps out of puzzles, though par counts them.
    fn barred_words(&self, request: &PuzzleRequest, clues: Option<&ClueBook>) -> HashSet<WordId> {
        let list = self.solver.list;
        let is_training = request.split == Some(Split::Train);
        if clues.is_none() && !is_training {
            return HashSet::new();
        }
        let is_barred = |word: Word| {
            clues.is_some_and(|clues| clues.get(&word).is_none())
                || (is_training && Split::holds_out(&word))
        };
        let reach = self.solver.moves.reach(request.end_lengths(&self.solver));
        let ids = reach.take_while(|&length| length <= list.longest());
        let ids = ids.flat_map(|length| list.ids_of_length(length));
        ids.filter(|&id| list.familiarity(id).is_everyday() && is_barred(list.word(id))).collect()
    }
}
