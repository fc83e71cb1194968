mod answer;
mod hint;

use std::io::Write;

use anyhow::{Result, bail};
use clap::{ArgAction, ValueEnum};
use serde::Serialize;
use wordladder_core::{
    BigUint, Ladder, Method, Question, Reason, Solver, Vocabulary, Word, wording::counted,
};

use super::trace;
use crate::{
    Exit,
    args::{self, ListArgs, TextOrJson},
    loader::Loader,
    messages::{Flags, advise, note},
    output::{Out, size},
    progress::Progress,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordladder solve cold warm
  wordladder solve cold warm --hint
  wordladder solve black white --dictionary medium --define
  wordladder solve head tail --all --limit 5 --avoid teal
  wordladder solve cold warm --via wolf --steps 10
  wordladder solve cold warm --trace --method buckets
  wordladder solve cat tiger --moves change,resize
  wordladder solve black white --format svg > ladders.svg")]
pub struct Args {
    /// The first word; it need not be in the list
    from: Word,

    /// The last word
    to: Word,

    /// Count the shortest ladders
    #[arg(long)]
    count: bool,

    /// List every shortest ladder, the best first
    #[arg(long)]
    all: bool,

    /// With --all, stop after N ladders
    #[arg(long, value_name = "N", requires = "all", value_parser = args::positive)]
    limit: Option<usize>,

    /// Pass through this word
    #[arg(long, value_name = "WORD", conflicts_with_all = ["all", "count"])]
    via: Option<Word>,

    /// Take exactly N steps
    #[arg(long, value_name = "N", conflicts_with_all = ["all", "count"])]
    steps: Option<usize>,

    /// No spoiler: say which letter to change next. Given twice, also the next word
    #[arg(long, action = ArgAction::Count, conflicts_with = "all")]
    hint: u8,

    /// Say what the uncommon words of the ladder mean
    #[arg(long, conflicts_with = "hint")]
    define: bool,

    /// The tuned search, or a textbook method
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = args::method())]
    method: Method,

    /// Show each level of the search before the answer
    #[arg(long, conflicts_with_all = ["via", "steps", "hint"])]
    trace: bool,

    /// dot and svg draw all the shortest ladders
    #[arg(long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    list: ListArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
    Dot,
    Svg,
}

impl Args {
    fn is_picture(&self) -> bool {
        matches!(self.format, Format::Dot | Format::Svg)
    }

    fn refuse_senseless(&self) -> Result<()> {
        let one_ladder = [
            (self.via.is_some(), "--via"),
            (self.steps.is_some(), "--steps"),
            (self.hint > 0, "--hint"),
        ];
        let all_ladders = [
            (self.count, "--count"),
            (self.all, "--all"),
            (self.is_picture(), "--format dot or svg"),
        ];
        let first_given =
            |flags: &[(bool, &'static str)]| flags.iter().find(|flag| flag.0).map(|flag| flag.1);
        let details =
            [(self.limit.is_some(), "--limit"), (self.define, "--define"), (self.trace, "--trace")];
        if let Some(flag) =
            first_given(&one_ladder).or(first_given(&details)).filter(|_| self.is_picture())
        {
            bail!(
                "{flag} cannot be used with --format dot or svg, which draw all the shortest ladders"
            );
        }
        if let Some(flag) = first_given(&one_ladder)
            .or(first_given(&all_ladders))
            .filter(|_| self.method != Method::Auto)
        {
            bail!(
                "{flag} cannot be used with --method {}, which finds just one shortest ladder",
                self.method
            );
        }
        Ok(())
    }

    fn question(&self) -> Question {
        let mut question = Question::new(self.from.clone(), self.to.clone()).method(self.method);
        (question.route.via, question.route.steps) = (self.via.clone(), self.steps);
        question
    }
}

pub fn run(args: &Args, out: &mut Out) -> Result<Exit> {
    args.refuse_senseless()?;
    let question = &args.question();
    let loader = Loader::new(&args.list);
    // A trace also shows words that lie on no ladder.
    let (list, rules) =
        if args.trace { loader.load(question.lengths()) } else { loader.load_for(question) }?;
    if args.define {
        // A language with no meanings is refused before anything is printed.
        list.define_uncommon(&[])?;
    }
    let solver = &Solver::new(&list, &rules);
    let mut printer = Printer { args, question, solver, out };

    // Only a route can take long, and a bar costs a thread.
    let progress = || match question.route.is_free() {
        true => Progress::default(),
        false => Progress::start("searching"),
    };
    let traced = args.trace.then(|| printer.trace()).transpose()?;
    let printed = if args.hint > 0 {
        let hint = solver.hint_for(question, progress().work())?;
        hint.map(|(steps, hint)| printer.hint(steps, &hint))
    } else if args.all || args.count || args.is_picture() {
        solver.shortest(&args.from, &args.to).map(|ladders| printer.all(ladders))
    } else {
        let ladder = traced.map_or_else(|| solver.answer(question, progress().work()), Ok)?;
        ladder.map(|ladder| printer.one(&ladder, None))
    };
    match printed {
        Ok(printed) => printed?,
        Err(reason) => return printer.none(reason).map(|()| Exit::No),
    }
    if args.format == Format::Text {
        out.flush()?;
        solver.doubt_about_start(&args.from).iter().for_each(advise);
    }
    Ok(Exit::Yes)
}

/// What every JSON row has, round an `answer` of its own kind.
#[derive(Serialize)]
struct Row<'a, Answer, More> {
    from: &'a Word,
    to: &'a Word,
    steps: Option<usize>,
    #[serde(flatten)]
    answer: Answer,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<&'a str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    coarse: bool,
    #[serde(flatten)]
    more: More,
}

#[derive(Serialize)]
struct NoLadder {
    ladder: (),
    reason: &'static str,
}

struct Printer<'a> {
    args: &'a Args,
    question: &'a Question,
    solver: &'a Solver<'a>,
    out: &'a mut Out,
}

impl<'a> Printer<'a> {
    fn row<Answer, More>(&self, answer: Answer, more: More) -> Row<'a, Answer, More> {
        let Args { from, to, .. } = self.args;
        let coarse = [from, to].into_iter().any(|end| self.solver.list().is_coarse(end));
        Row { from, to, steps: None, answer, count: None, coarse, more }
    }

    /// Prints the levels of the search, and returns its answer.
    fn trace(&mut self) -> Result<Result<Ladder, Reason>> {
        let Args { from, to, method, format, .. } = self.args;
        let traced = method.trace(self.solver, from, to);
        let format = if *format == Format::Json { TextOrJson::Json } else { TextOrJson::Text };
        trace::print(&traced, [from, to], self.solver.list(), format, self.out)?;
        Ok(traced.0.outcome?)
    }

    fn none(&mut self, reason: Reason) -> Result<()> {
        let Question { from, to, route, .. } = self.question;
        if self.args.format == Format::Json {
            let row = self.row(NoLadder { ladder: (), reason: reason.name() }, ());
            return Ok(self.out.json(&Row { count: self.args.count.then_some("0"), ..row })?);
        }
        let explanation = self.solver.explain(from, to, route, reason);
        let mut text = format!("No ladder from “{from}” to “{to}”. {}", explanation.cause);
        if !explanation.near.is_empty() {
            let near: Vec<&str> = explanation.near.iter().map(Word::as_str).collect();
            text += &format!("\nDid you mean {}?", near.join(", "));
        }
        text.extend(Flags.remedies(&explanation.remedies).map(|ways| format!("\nYou can {ways}.")));
        match self.args.is_picture() {
            true => note(text),
            false => writeln!(self.out, "{text}")?,
        }
        Ok(())
    }
}

/// "4 steps, 5 words; 2 shortest ladders".
fn measures(steps: usize, count: Option<&BigUint>) -> String {
    let count = count.map(|count| format!("; {}", counted(count, "shortest ladder")));
    size(steps) + &count.unwrap_or_default()
}
