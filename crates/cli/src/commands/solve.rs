use std::io::Write;

use anyhow::{Result, bail};
use clap::{ArgAction, ValueEnum};
use serde::Serialize;
use wordladder_core::{
    BigUint, Ladder, Ladders, Method, Move, Reason, Route, Solver, Word, WordList, wording::counted,
};

use crate::{
    Exit,
    args::{self, ListArgs},
    input::Loader,
    output::{Out, note, size},
    progress::Progress,
};

/// Find the best of the shortest ladders between two words
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordladder solve cold warm
  wordladder solve cold warm --hint
  wordladder solve head tail --all --limit 5 --avoid teal
  wordladder solve cold warm --via wolf --steps 10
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

    /// The tuned search, or a textbook method
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = args::method())]
    method: Method,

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
        let limit = [(self.limit.is_some(), "--limit")];
        if let Some(flag) =
            first_given(&one_ladder).or(first_given(&limit)).filter(|_| self.is_picture())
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

    fn route(&self) -> Route {
        let mut route = Route::default();
        (route.via, route.steps) = (self.via.clone(), self.steps);
        route
    }
}

pub fn run(args: &Args, out: &mut Out) -> Result<Exit> {
    args.refuse_senseless()?;
    let Args { from, to, .. } = args;
    let (list, rules) =
        Loader::new(&args.list).load(args::spanning([to].into_iter().chain(&args.via)))?;
    let solver = Solver::new(&list, &rules);
    let mut printer = Printer { args, list: &list, solver: &solver, out };

    let printed = if args.all || args.count || args.is_picture() {
        solver.shortest(from, to).map(|ladders| printer.all(ladders))
    } else if args.via.is_some() || args.steps.is_some() {
        let found = solver.route(from, to, &args.route(), Progress::start("searching").work())?;
        found.map(|ladder| printer.one(&ladder, None))
    } else {
        args.method.run(&solver, from, to).outcome?.map(|ladder| printer.one(&ladder, None))
    };
    match printed {
        Ok(printed) => printed.map(|()| Exit::Yes),
        Err(reason) => printer.none(reason).map(|()| Exit::No),
    }
}

#[derive(Serialize)]
struct Row<'a> {
    from: &'a Word,
    to: &'a Word,
    steps: Option<usize>,
    #[serde(flatten)]
    answer: Answer<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Answer<'a> {
    Ladder {
        ladder: &'a [Word],
    },
    None {
        ladder: (),
        reason: &'static str,
    },
    Hint {
        position: Option<usize>,
        /// Only where there is more than one kind of move.
        #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
        kind: Option<Move>,
        #[serde(skip_serializing_if = "Option::is_none")]
        next: Option<Option<&'a Word>>,
    },
}

struct Printer<'a> {
    args: &'a Args,
    list: &'a WordList,
    solver: &'a Solver<'a>,
    out: &'a mut Out,
}

impl Printer<'_> {
    fn json(&mut self, steps: Option<usize>, answer: Answer, count: Option<&str>) -> Result<()> {
        Ok(self.out.json(&Row {
            from: &self.args.from,
            to: &self.args.to,
            steps,
            answer,
            count,
        })?)
    }

    fn line(&mut self, ladder: &[Word], count: Option<&str>) -> Result<()> {
        match self.args.format {
            Format::Json => self.json(Some(ladder.len() - 1), Answer::Ladder { ladder }, count),
            _ => Ok(self.out.ladder(ladder, |word| !self.list.is_common(word))?),
        }
    }

    fn one(&mut self, ladder: &Ladder, count: Option<&BigUint>) -> Result<()> {
        if self.args.hint > 0 {
            return self.hint(ladder, count);
        }
        self.line(ladder, count.map(BigUint::to_string).as_deref())?;
        self.summary(ladder, count, self.has_uncommon(ladder))
    }

    fn all(&mut self, ladders: Ladders) -> Result<()> {
        let draw = match self.args.format {
            Format::Dot => wordladder_render::dot,
            Format::Svg => wordladder_render::svg,
            _ if self.args.all => return self.list_all(ladders),
            _ => return self.one(&ladders.best(), Some(&ladders.count())),
        };
        Ok(self.out.write_all(draw(&ladders.picture())?.as_bytes())?)
    }

    fn list_all(&mut self, ladders: Ladders) -> Result<()> {
        let (best, count) = (ladders.best(), ladders.count());
        let count_field = self.args.count.then(|| count.to_string());
        let mut has_stars = false;
        for ladder in ladders.into_iter().take(self.args.limit.unwrap_or(usize::MAX)) {
            has_stars =
                has_stars || (self.args.format == Format::Text && self.has_uncommon(&ladder));
            self.line(&ladder, count_field.as_deref())?;
        }
        self.summary(&best, Some(&count), has_stars)
    }

    fn has_uncommon(&self, ladder: &[Word]) -> bool {
        matches!(ladder, [_, between @ .., _] if between.iter().any(|word| !self.list.is_common(word)))
    }

    fn summary(&mut self, best: &Ladder, count: Option<&BigUint>, has_stars: bool) -> Result<()> {
        if self.args.format == Format::Json {
            return Ok(());
        }
        let stars = if has_stars { "  (* uncommon)" } else { "" };
        writeln!(self.out, "{}{}{stars}", size(best.len() - 1), count_text(count))?;
        let Args { via: None, steps: None, method: Method::Auto, .. } = self.args else {
            return Ok(());
        };
        if let Some(ladder) = self.solver.common_alternative(best) {
            writeln!(self.out, "\nWith common words only:")?;
            self.out.ladder(&ladder, |_| false)?;
            writeln!(self.out, "{}", size(ladder.len() - 1))?;
        }
        Ok(())
    }

    fn hint(&mut self, ladder: &Ladder, count: Option<&BigUint>) -> Result<()> {
        let (from, next, steps) = (&ladder[0], ladder.get(1), ladder.len() - 1);
        let step = next.and_then(|next| Move::between(from, next));
        let shows_next = self.args.hint > 1;
        if self.args.format == Format::Json {
            let kind =
                step.map(|(kind, _)| kind).filter(|_| self.args.list.moves != Default::default());
            let hint = Answer::Hint {
                position: step.map(|(_, at)| at + 1),
                kind,
                next: shows_next.then_some(next),
            };
            return self.json(Some(steps), hint, count.map(BigUint::to_string).as_deref());
        }
        writeln!(self.out, "{}{}", size(steps), count_text(count))?;
        let Some(((kind, at), next)) = step.zip(next) else { return Ok(()) };
        let action = match kind {
            Move::Anagram => "Rearrange the letters of".into(),
            Move::Resize if next.length() > from.length() => {
                format!("Add a letter at position {} of", at + 1)
            }
            Move::Resize => format!("Drop letter {} of", at + 1),
            _ => format!("Change letter {} of", at + 1),
        };
        let result = if shows_next { format!(" to get “{next}”") } else { String::new() };
        Ok(writeln!(self.out, "{action} “{from}”{result}.")?)
    }

    fn none(&mut self, reason: Reason) -> Result<()> {
        let args = self.args;
        if args.format == Format::Json {
            return self.json(
                None,
                Answer::None { ladder: (), reason: reason.name() },
                args.count.then_some("0"),
            );
        }
        let explanation = self.solver.explain(&args.from, &args.to, &args.route(), reason);
        let mut text =
            format!("No ladder from “{}” to “{}”. {}", args.from, args.to, explanation.cause);
        if !explanation.near.is_empty() {
            let near: Vec<&str> = explanation.near.iter().map(Word::as_str).collect();
            text += &format!("\nDid you mean {}?", near.join(", "));
        }
        text.extend(self.remedy(reason).map(|remedy| format!("\nTry {remedy}.")));
        match args.is_picture() {
            true => note(text),
            false => writeln!(self.out, "{text}")?,
        }
        Ok(())
    }

    fn remedy(&self, reason: Reason) -> Option<String> {
        let Args { from, to, via, list, .. } = self.args;
        Some(match reason {
            Reason::DifferentLengths => "--moves change,resize to add and drop letters too".into(),
            Reason::TargetNotInList => format!("--add {to} if it is the word that you want"),
            Reason::NoWayVia => format!(
                "--add {} if it is the word that you want",
                via.as_ref().filter(|via| !self.list.contains(via))?
            ),
            Reason::NotConnected if self.solver.par(from, to).is_some() => {
                format!("it without {}", if list.common { "--common" } else { "--avoid" })
            }
            Reason::NotConnected if list.moves == Default::default() => {
                "--moves change,resize,anagram, or a larger list with --words".into()
            }
            Reason::NotConnected => "a larger list with --words".into(),
            _ => return None,
        })
    }
}

fn count_text(count: Option<&BigUint>) -> String {
    count.map(|count| format!("; {}", counted(count, "shortest ladder"))).unwrap_or_default()
}
