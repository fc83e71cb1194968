//! `solve`, `check` and `hint`. Each gives the JSON of the command's row.

use serde::Deserialize;
use wordladder_core::{
    Hint, Judge, Question, Reason, Rung, Solver, Word, Work, front_end::AnswerRow,
};

use crate::{
    failure::Failure,
    lists::{ListSettings, Lists},
    options::{Options, to_json},
};

/// The rows of `all` come as one array, and some questions have billions.
const MAX_ROWS: usize = 100_000;

/// What to give beside the best ladder.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Wanted {
    count: bool,
    all: bool,
    limit: Option<usize>,
    define: bool,
}

pub fn solve(lists: &mut Lists, ends: [&str; 2], mut options: Options) -> Result<String, Failure> {
    let settings = ListSettings::take(&mut options)?;
    let wanted: Wanted = options.take(&["count", "all", "limit", "define"])?;
    let question = match options.is_empty() {
        true => Question::between(ends[0].parse()?, ends[1].parse()?),
        false => options.with("from", ends[0]).with("to", ends[1]).fill()?,
    };
    question.check()?;
    let solver = &Solver::new(lists.get(&settings, question.lengths())?, &settings.rules());
    let row = |ladder| {
        let row = AnswerRow::ladder(solver, &question, ladder);
        if wanted.define { row.with_definitions(solver.list()) } else { Ok(row) }
    };
    let none = |reason| AnswerRow::none(solver, &question, reason);
    if !wanted.all && !wanted.count {
        let answer = solver.answer(&question, Work::default())?;
        return Ok(to_json(&answer.map_or_else(|reason| Ok(none(reason)), row)?));
    }

    let answers = match solver.answers(&question, Work::default())? {
        Ok(answers) => answers,
        Err(_) if wanted.all => return Ok("[]".into()),
        Err(reason) => return Ok(to_json(&none(reason).with_count(Some(&Default::default())))),
    };
    let count = wanted.count.then(|| answers.count(Work::default())).transpose()?;
    let row = |ladder| row(ladder).map(|row| row.with_count(count.as_ref()));
    if !wanted.all {
        return Ok(to_json(&row(answers.best())?));
    }
    let mut rows = Vec::new();
    for ladder in answers.into_iter().take(wanted.limit.unwrap_or(MAX_ROWS + 1)) {
        rows.push(row(ladder?)?);
    }
    if wanted.limit.is_none() && rows.len() > MAX_ROWS {
        return Err(Failure::refused("there are over 100,000 ladders: give a `limit`"));
    }
    Ok(to_json(&rows))
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Ends {
    from: Option<Word>,
    to: Option<Word>,
}

pub fn check(lists: &mut Lists, ladder: &[Word], mut options: Options) -> Result<String, Failure> {
    let settings = ListSettings::take(&mut options)?;
    let Ends { from, to } = options.fill()?;
    let list = lists.get(&settings, Word::span(ladder.iter().chain(&to)))?;
    let solver = Solver::new(list, &settings.rules());
    Ok(to_json(&Judge::new(&solver).row(ladder, from.as_ref(), to.as_ref())))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Nothing {}

/// As `solve PLAYED ... TO --hint --hint`, but with none of the search that fits rungs, which would
/// make a game's download much larger.
pub fn hint(
    lists: &mut Lists,
    played: &[Word],
    to: &Word,
    mut options: Options,
) -> Result<String, Failure> {
    let settings = ListSettings::take(&mut options)?;
    let Nothing {} = options.fill()?;
    let (last, earlier) =
        played.split_last().ok_or_else(|| Failure::refused("no word is played"))?;
    let list = lists.get(&settings, Word::span(played.iter().chain([to])))?;
    let solver = Solver::new(list, &settings.rules());
    let gap = (!earlier.is_empty()).then_some(Rung::Gap);
    let rungs = played.iter().cloned().map(Rung::Word).chain(gap).chain([to.clone().into()]);
    let question = Question::of_row(rungs)?;

    let is_legal = earlier.is_empty() || Judge::new(&solver).check(played, None, None).is_ok();
    let rest = Solver::new(list, &settings.rules().avoid(earlier.to_vec())).solve(last, to);
    let steps = rest.as_ref().ok().map(|rest| earlier.len() + rest.len() - 1);
    let row = match (solver.hint(played, to), rest) {
        (Ok(hint @ Hint::DeadEnd { .. }), _) | (Ok(hint), Ok(_)) if is_legal => {
            AnswerRow::hint(&solver, &question, (steps, hint), true)
        }
        (_, Err(reason)) if earlier.is_empty() => AnswerRow::none(&solver, &question, reason),
        _ => AnswerRow::none(&solver, &question, Reason::NoFit),
    };
    Ok(to_json(&row))
}
