//! Finds the changes that would give a request enough puzzles, by trying each.

use super::{calendar::Grades, request::PuzzleRequest};
use crate::{
    Age, ListRecipe, Moves, PuzzleMaker, PuzzleRules, Remedy, Rules, Setting, Solver, WordList,
    Work,
};

/// More than this many ways out are only more to read.
const MAX_REMEDIES: usize = 4;

/// A trial gives up after this much work, in links, for each hundred puzzles. Its remedy is then
/// not offered.
const TRIAL_EFFORT: u64 = 10_000_000;

/// Each trial may hold a graph of its own.
const MOST_AT_ONCE: usize = 4;

/// Everything that a remedy can change.
#[derive(Clone)]
struct Trial {
    request: PuzzleRequest,
    list: PuzzleRules,
    rules: Rules,
}

type Change = (Remedy, Box<dyn Fn(&mut Trial) + Sync>);

impl PuzzleMaker<'_> {
    /// Each of these alone lets the request be met. Those that give up least come first.
    pub(super) fn remedies(&self, request: &PuzzleRequest, work: Work) -> Vec<Remedy> {
        let solver = &self.solver;
        let avoid = solver.avoided.iter().map(|&id| solver.list.word(id));
        let rules = Rules::default().moves(solver.moves).common(solver.common).avoid(avoid);
        let mut now = Trial { request: request.clone(), list: PuzzleRules::of(solver), rules };
        now.request.run.or_fewer = false;
        // Each trial on the graph of every length takes a tenth of a second or more.
        let most = if solver.moves.changes_length() { 1 } else { MAX_REMEDIES };
        let mut found: Vec<Remedy> = Vec::new();
        let at_once = if most == 1 { work.width().min(MOST_AT_ONCE) } else { 1 };
        for changes in self.changes(&now).chunks(at_once) {
            let is_needed = |(remedy, _): &&Change| {
                found.len() < most && found.iter().all(|it| it.setting != remedy.setting)
            };
            let changes: Vec<&Change> = changes.iter().filter(is_needed).collect();
            let attempt = |_: &mut (), at: usize| {
                let ((remedy, change), mut trial) = (changes[at], now.clone());
                change(&mut trial);
                Ok(self.succeeds(&trial, &now, work).map(|()| remedy.clone()))
            };
            let helpful = work.map(changes.len(), || (), attempt).unwrap_or_default();
            found.extend(helpful.into_iter().flatten().next());
        }
        found
    }

    fn changes(&self, Trial { request, list, rules }: &Trial) -> Vec<Change> {
        let mut changes: Vec<Change> = Vec::new();
        macro_rules! offer {
            ($applies:expr, $remedy:expr, |$trial:ident| $change:expr) => {
                if $applies {
                    changes.push(($remedy, Box::new(move |$trial| $change)));
                }
            };
        }
        let (drop, to) =
            (Remedy::dropping, |setting, value: String| Remedy::setting_to(setting, value));
        let (run, par) = (&request.run, request.par(rules.moves));
        for top in list.top.into_iter().flat_map(|top| [2, 8].map(|it| top.saturating_mul(it))) {
            offer!(true, to(Setting::Top, top.to_string()), |t| t.list.top = Some(top));
        }
        offer!(list.top.is_some(), drop(Setting::Top), |t| t.list.top = None);
        for &age in Age::ALL.iter().filter(|&&age| list.age.is_some_and(|now| now < age)) {
            offer!(true, to(Setting::Age, age.to_string()), |t| t.list.age = Some(age));
        }
        offer!(request.unique, drop(Setting::Unique), |t| t.request.unique = false);
        let is_graded = request.difficulty != Grades::default();
        offer!(is_graded, drop(Setting::Difficulty), |t| t.request.difficulty = Grades::default());
        offer!(request.both_ends, drop(Setting::BothEnds), |t| t.request.both_ends = false);
        let (least, most) = (*par.start(), par.end().saturating_add(2).min(99));
        for [least, most] in [[least.min(3), most], [least.min(2), most.max(12)]] {
            let steps = to(Setting::Steps, format!("{least}-{most}"));
            let is_wider = least < *par.start() || most > *par.end();
            offer!(is_wider, steps, |t| t.request.steps = Some(least..=most));
        }
        let lengths = request.end_lengths(&self.solver);
        let (shortest, longest) = (3.min(*lengths.start()), 5.max(*lengths.end()));
        let length = to(Setting::Length, format!("{shortest}-{longest}"));
        offer!(lengths != (shortest..=longest), length, |t| t.request.run.length =
            Some(shortest..=longest));
        offer!(run.linked, drop(Setting::Linked), |t| t.request.run.linked = false);
        offer!(request.theme.is_some(), drop(Setting::Theme), |t| t.request.theme = None);
        offer!(request.plain_ends, drop(Setting::PlainEnds), |t| t.request.plain_ends = false);
        offer!(run.clue_style.is_some(), drop(Setting::ClueStyle), |t| t.request.run.clue_style =
            None);
        offer!(run.clues, drop(Setting::Clues), |t| t.request.run.clues = false);
        offer!(run.clue_file.is_some(), drop(Setting::ClueFile), |t| t.request.run.clue_file =
            None);
        offer!(request.split.is_some(), drop(Setting::Split), |t| t.request.split = None);
        offer!(!request.exclude.is_empty(), drop(Setting::Exclude), |t| t.request.exclude.clear());
        offer!(!rules.avoid.is_empty(), drop(Setting::Avoid), |t| t.rules.avoid.clear());
        let common = Remedy::using(Setting::Common).detail("to count par over common words only");
        offer!(!rules.common && self.solver.list.has_familiarity(), common, |t| t.rules.common =
            true);
        let resize = to(Setting::Moves, Moves::CHANGE_OR_RESIZE.to_string());
        offer!(rules.moves == Moves::CHANGE, resize, |t| t.rules.moves = Moves::CHANGE_OR_RESIZE);
        offer!(list.age.is_some(), drop(Setting::Age), |t| t.list.age = None);
        offer!(run.to.is_some(), drop(Setting::To), |t| t.request.run.to = None);
        offer!(run.from.is_some(), drop(Setting::From), |t| t.request.run.from = None);
        changes
    }

    /// A built-in list is made again where the trial needs another. The user's own cannot be.
    fn succeeds(&self, trial: &Trial, now: &Trial, work: Work) -> Option<()> {
        let (list, lengths) = (self.solver.list, trial.request.builtin_lengths(trial.rules.moves));
        let is_loaded =
            [lengths.start(), lengths.end()].map(|end| list.loaded_lengths().contains(end));
        let other: WordList;
        let list = if trial.list == now.list && (list.traits.is_own || is_loaded == [true; 2]) {
            list
        } else {
            let mut recipe = ListRecipe::default();
            trial.list.apply(&mut recipe, &mut None).ok().filter(|()| !list.traits.is_own)?;
            other = recipe.builtin_list(lengths).ok()?;
            other.copy_graph(list, trial.rules.moves);
            &other
        };
        let maker = PuzzleMaker::new(&Solver::new(list, &trial.rules));
        let effort =
            TRIAL_EFFORT * (1 + trial.request.run.number.unwrap_or(0).min(1000) as u64 / 100);
        maker.run(&trial.request, effort, work.part()).ok().map(drop)
    }
}
