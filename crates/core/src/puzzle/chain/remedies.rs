//! Finds the changes of setting that help, by trying each.
//!
//! A remedy that cannot be tried is not offered. That is so where it needs words of the user's own
//! list that an age or a length has already taken out.

use std::{borrow::Cow, cell::OnceCell};

use super::{ChainRequest, plan::Plan};
use crate::{
    ALL_LENGTHS, Age, ListRecipe, Move, Moves, Remedy, Rules, Setting, Solver, WordList,
    puzzle::clues::ClueBook,
};

/// So many are enough to choose from.
const MAX_REMEDIES: usize = 3;

/// A request with one setting changed.
#[derive(Clone)]
struct Change {
    request: ChainRequest,
    moves: Moves,
    /// The age, where the list must be made anew. It then has no top.
    list: Option<Option<Age>>,
    avoids: bool,
}

pub(super) struct Trials<'a> {
    solver: &'a Solver<'a>,
    request: &'a ChainRequest,
    /// The built-in list at every length, with no age.
    whole: OnceCell<Option<WordList>>,
}

impl<'a> Trials<'a> {
    pub fn new(solver: &'a Solver<'a>, request: &'a ChainRequest) -> Self {
        Self { solver, request, whole: OnceCell::new() }
    }

    /// The first few remedies under which the plan `works`.
    pub fn that_work(&self, steps: Option<usize>, works: impl Fn(&Plan) -> bool) -> Vec<Remedy> {
        let mut remedies: Vec<Remedy> =
            Vec::from_iter(steps.map(|steps| Remedy::setting_to(Setting::Steps, steps)));
        for (remedy, change) in self.changes() {
            let is_new = remedies.iter().all(|other| other.setting != remedy.setting);
            if is_new
                && remedies.len() < MAX_REMEDIES
                && self.try_out(&change, &works) == Some(true)
            {
                remedies.push(remedy);
            }
        }
        remedies
    }

    /// Of the changes to one setting, the mildest comes first.
    fn changes(&self) -> Vec<(Remedy, Change)> {
        let Self { solver, request, .. } = *self;
        let (moves, traits, run) = (solver.moves, &solver.list.traits, &request.run);
        let same = Change { request: request.clone(), moves, list: None, avoids: true };
        let mut changes = Vec::new();
        let mut add = |applies: bool, remedy: Remedy, edit: &dyn Fn(&mut Change)| {
            changes.extend(applies.then(|| {
                let mut change = same.clone();
                edit(&mut change);
                (remedy, change)
            }));
        };
        let more = |setting, what| Remedy::using(setting).detail(format!("with more {what}"));
        let drop = Remedy::dropping;

        let any_word = |it: &mut Change| {
            it.request.run.length =
                it.request.run.length.take().or(Some(request.lengths_in(solver)))
        };
        add(request.letters.is_some(), more(Setting::Letters, "letters"), &|it| {
            any_word(it);
            it.request.letters = None;
        });
        add(request.taught.is_some(), more(Setting::Taught, "spellings"), &|it| {
            it.request.taught = None;
            it.request.focus.get_or_insert_default();
        });
        add(!request.pattern.is_empty(), drop(Setting::Pattern), &|it| it.request.pattern.clear());
        for kind in [Move::Resize, Move::Chunk] {
            let applies = !moves.allows(kind) && !moves.leaps();
            add(applies, Remedy::setting_to(Setting::Moves, moves.with(kind)), &|it| {
                it.moves = moves.with(kind)
            });
        }
        let age = traits.age.or(request.implied_age(solver.list));
        for &older in Age::ALL.iter().filter(|&&older| age.is_some_and(|age| older > age)) {
            add(true, Remedy::setting_to(Setting::Age, older), &|it| it.list = Some(Some(older)));
        }
        add(traits.age.is_some(), drop(Setting::Age), &|it| it.list = Some(None));
        add(traits.top.is_some(), drop(Setting::Top), &|it| it.list = Some(traits.age));
        add(run.clues, drop(Setting::Clues), &|it| it.request.run.clues = false);
        add(run.clue_style.is_some(), drop(Setting::ClueStyle), &|it| {
            it.request.run.clue_style = None
        });
        add(run.clue_file.is_some(), drop(Setting::ClueFile), &|it| {
            it.request.run.clue_file = None
        });
        add(!solver.avoided.is_empty(), drop(Setting::Avoid), &|it| it.avoids = false);
        add(request.focus.is_some(), drop(Setting::Focus), &|it| it.request.focus = None);
        add(run.linked, drop(Setting::Linked), &|it| it.request.run.linked = false);
        add(run.to.is_some(), drop(Setting::To), &|it| it.request.run.to = None);
        add(run.from.is_some(), drop(Setting::From), &|it| it.request.run.from = None);
        let lengths = request.lengths_in(solver);
        let wider = lengths.start().saturating_sub(1).clamp(1, 3)..=(*lengths.end()).max(4);
        let widen =
            Remedy::setting_to(Setting::Length, format!("{}-{}", wider.start(), wider.end()));
        add(lengths != ALL_LENGTHS && lengths != wider, widen, &|it| {
            it.request.run.length = Some(wider.clone())
        });
        changes
    }

    fn try_out(&self, change: &Change, works: impl Fn(&Plan) -> bool) -> Option<bool> {
        let (own, loaded) = (self.solver.list, self.solver.list.loaded_lengths());
        let needed = change.request.builtin_lengths(change.moves);
        let has_lengths = loaded.contains(needed.start()) && loaded.contains(needed.end());
        let list = match change.list {
            None if has_lengths
                || (own.traits.dictionary.is_none() && !change.moves.changes_length()) =>
            {
                Cow::Borrowed(own)
            }
            None if own.traits.top.is_some() => return None,
            age => {
                let whole = self.whole.get_or_init(|| whole_list(own)).as_ref()?;
                let named: Vec<_> =
                    change.request.named().filter_map(|word| whole.find(word)).collect();
                let usable =
                    whole.filtered(|id| whole.familiarity(id).is_common() || named.contains(&id));
                let recipe =
                    ListRecipe { age: age.unwrap_or(own.traits.age), ..ListRecipe::default() };
                Cow::Owned(recipe.make([usable], None).ok()?)
            }
        };
        let avoid = self.solver.avoided.iter().filter(|_| change.avoids).map(|&id| own.word(id));
        let solver = Solver::new(&list, &Rules::default().moves(change.moves).avoid(avoid));
        solver.check_lengths().ok()?;
        let run = &change.request.run;
        let clues = ClueBook::new(solver.list, run.style(), run.clue_file.as_ref()).ok()?;
        Some(works(&Plan::new(&solver, &change.request, clues.as_ref()).ok()?))
    }
}

/// A built-in list again, at every length, and with no age and no top.
fn whole_list(list: &WordList) -> Option<WordList> {
    let recipe = ListRecipe {
        language: list.lexicon().cloned(),
        dictionary: list.traits.dictionary,
        ignore_accents: list.ignores_accents(),
        add: list.traits.added.clone(),
        ..ListRecipe::default()
    };
    (!list.traits.is_own).then(|| recipe.builtin_list(ALL_LENGTHS).ok())?
}
