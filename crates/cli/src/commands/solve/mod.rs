mod answer;
mod hint;
mod none;

use std::io::Write;

use anyhow::{Result, bail};
use clap::{ArgAction, ValueEnum};
use wordladder_core::{
    BigUint, Ladder, Method, Question, Reason, Rung, Solver, Word, wording::counted,
};

use super::trace;
use crate::{
    Exit,
    args::{self, ListArgs, TextOrJson},
    loader::Loader,
    messages::advise,
    output::{Out, size},
    progress::Progress,
};

#[derive(clap::Args)]
#[command(mut_args = args::brief(
    "any-order hint count all via steps define dictionary words avoid common moves"
))]
#[command(after_help = "\
Examples:
  wordladder solve cold warm                     the best of the shortest ladders
  wordladder solve cold warm --hint              one letter, and no spoiler
  wordladder solve cold _ c.r. _ warm            a grid, with the letters that you know
  wordladder solve cold bold ... warm            go on from your own ladder
  wordladder solve --any-order fiat flow flat fist flaw
  wordladder solve _ flow flaw flat fiat fist _  Crossclimb's last two rows
  wordladder solve black white --dictionary medium --avoid chine
  wordladder solve cat tiger --moves change,resize")]
pub struct Args {
    /// Two words, or a row of rungs: words, patterns such as c.r., _ for any one word, and ... for
    /// as few as will do
    #[arg(required = true, value_name = "RUNG")]
    rungs: Vec<Rung>,

    /// The rungs may come in any order
    #[arg(long)]
    any_order: bool,

    /// Count the shortest ladders, or those that fit
    #[arg(long)]
    count: bool,

    /// List them all, the best first
    #[arg(long)]
    all: bool,

    /// With --all, stop after N ladders
    #[arg(long, value_name = "N", requires = "all", value_parser = args::positive)]
    limit: Option<usize>,

    /// Pass through this word
    #[arg(long, value_name = "WORD")]
    via: Option<Word>,

    /// Take exactly N steps
    #[arg(long, value_name = "N")]
    steps: Option<usize>,

    /// No spoiler: give one letter. Given twice, also its word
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

    fn refuse_senseless(&self, question: &Question) -> Result<()> {
        let one_ladder = [
            (question.ends().is_none(), "a row of rungs"),
            (self.via.is_some(), "--via"),
            (self.steps.is_some(), "--steps"),
            (self.hint > 0, "--hint"),
        ];
        let all_ladders = [
            (self.count, "--count"),
            (self.all, "--all"),
            (self.is_picture(), "--format dot or svg"),
        ];
        if self.trace && question.ends().is_none() {
            bail!("--trace shows the search between two words, and cannot be used with a row");
        }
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

    fn question(&self) -> Result<Question> {
        let mut question =
            Question::of_row(self.rungs.clone())?.any_order(self.any_order).method(self.method);
        (question.route.via, question.route.steps) = (self.via.clone(), self.steps);
        self.refuse_senseless(&question)?;
        question.check()?;
        Ok(question)
    }
}

pub fn run(args: &Args, out: &mut Out) -> Result<Exit> {
    let question = &args.question()?;
    let loader = Loader::new(&args.list);
    // A trace also shows words that lie on no ladder.
    let (list, rules) =
        if args.trace { loader.load(question.lengths()) } else { loader.load_for(question) }?;
    if args.define {
        // A language with no meanings is refused before anything is printed.
        list.define_uncommon(&[])?;
    }
    let solver = &Solver::new(&list, &rules);
    let mut printer = Printer { args, question, solver, out, legend: Default::default() };
    if let Err(reason) = printer.answer()? {
        return printer.none(reason, &loader).map(|()| Exit::No);
    }
    if args.format == Format::Text {
        out.flush()?;
        let first = question.from.word().into_iter();
        let starts: Vec<_> =
            if args.any_order { question.named().collect() } else { first.collect() };
        starts
            .into_iter()
            .filter_map(|word| solver.doubt_about_start(word))
            .for_each(|it| advise(&it));
    }
    Ok(Exit::Yes)
}

struct Printer<'a> {
    args: &'a Args,
    question: &'a Question,
    solver: &'a Solver<'a>,
    out: &'a mut Out,
    legend: answer::Legend,
}

impl Printer<'_> {
    /// Prints what was asked for, unless there is no ladder.
    fn answer(&mut self) -> Result<Result<(), Reason>> {
        let Self { args, question, solver, .. } = *self;
        // Only a route or a row can take long, and a bar costs a thread.
        let progress = || match question.is_free() {
            true => Progress::default(),
            false => Progress::start("searching"),
        };
        let traced = question.ends().filter(|_| args.trace).map(|ends| self.trace(ends));
        let traced = traced.transpose()?;
        let printed = if let Some([from, to]) = question.ends().filter(|_| args.is_picture()) {
            let is_dot = args.format == Format::Dot;
            let draw = if is_dot { wordladder_render::dot } else { wordladder_render::svg };
            let picture = solver.shortest(from, to).map(|ladders| draw(&ladders.picture()));
            picture.map(|picture| Ok(self.out.write_all(picture?.as_bytes())?))
        } else if args.hint > 0 {
            let answers = args.count.then(|| solver.answers(question, progress().work()));
            let answers = answers.transpose()?.and_then(Result::ok);
            let count = answers.map(|all| all.count(progress().work())).transpose()?;
            let hint = solver.hint_for(question, progress().work())?;
            hint.map(|hint| self.hint(hint, count.as_ref()))
        } else if args.all || args.count || question.ends().is_none() {
            let answers = solver.answers(question, progress().work())?;
            answers.map(|answers| {
                // The shortest ladders are counted at once, and others perhaps not at all.
                let is_wanted = args.count || (args.all && question.is_free());
                let count = is_wanted.then(|| answers.count(progress().work())).transpose()?;
                answers.doubt().iter().for_each(advise);
                if args.all {
                    self.all(answers, count)
                } else {
                    self.one(answers.best(), count.as_ref())
                }
            })
        } else {
            let ladder = traced.map_or_else(|| solver.answer(question, progress().work()), Ok)?;
            ladder.map(|ladder| self.one(ladder, None))
        };
        printed.map_or_else(|reason| Ok(Err(reason)), |printed| printed.map(Ok))
    }

    /// Prints the levels of the search, and returns its answer.
    fn trace(&mut self, [from, to]: [&Word; 2]) -> Result<Result<Ladder, Reason>> {
        let traced = self.args.method.trace(self.solver, from, to);
        let is_json = self.args.format == Format::Json;
        let format = if is_json { TextOrJson::Json } else { TextOrJson::Text };
        trace::print(&traced, [from, to], self.solver.list(), format, self.out)?;
        Ok(traced.0.outcome?)
    }

    /// "4 steps, 5 words; 2 shortest ladders".
    fn measures(&self, steps: usize, count: Option<&BigUint>) -> String {
        let count = count.map(|count| match self.question.is_free() {
            true => format!("; {}", counted(count, "shortest ladder")),
            false if *count == 1u8.into() => "; no other ladder fits".into(),
            false => format!("; {} fit", counted(count, "ladder")),
        });
        size(steps) + &count.unwrap_or_default()
    }
}
