use std::{io::Write, path::PathBuf};

use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use serde_json::json;
use wordladder_core::{
    Ladder, Ladders, Method, Reason, Rules, Solver,
    front_end::{Case, Cases},
    wording::counted,
};

use super::trace;
use crate::{
    Exit,
    args::{self, TextArgs, TextOrJson},
    input::Files,
    messages::{name, note},
    output::{Mark, Out, size},
};

/// Problem 126's answer is sorted, so it is held whole.
const MAX_ANSWER_BYTES: usize = 256 << 20;

#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  echo 'beginWord = "hit", endWord = "hog", wordList = ["hot","hog"]' | wordladder leetcode
  wordladder leetcode cases.txt --problem 126
  wordladder leetcode cases.txt --method buckets --trace --explain"#)]
pub struct Args {
    /// The judge's three raw lines, or the statement's examples; any number of cases
    #[arg(default_value = "-")]
    file: PathBuf,

    /// [default: 127, or 433 for a case that has its names]
    #[arg(long, value_name = "NUMBER")]
    problem: Option<Problem>,

    /// The tuned search, or a textbook method
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = args::method())]
    method: Method,

    /// Add a ladder, or why there is none
    #[arg(long)]
    explain: bool,

    /// Show each level of the search before the answer
    #[arg(long)]
    trace: bool,

    #[arg(long, default_value = "text")]
    format: TextOrJson,

    #[command(flatten)]
    text: TextArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Problem {
    /// Word Ladder: the number of words, or 0
    #[value(name = "127")]
    Words,
    /// Word Ladder II: all the shortest ladders
    #[value(name = "126")]
    All,
    /// Minimum Genetic Mutation: the steps, or -1
    #[value(name = "433")]
    Genes,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Exit> {
    if args.problem == Some(Problem::All) && args.method != Method::Auto {
        bail!(
            "--problem 126 cannot be used with --method {}, which finds just one shortest ladder",
            args.method
        );
    }
    let mut has_noted = false;
    for case in Files::new(&args.text).read(&args.file, Cases::read)? {
        let case = case.with_context(|| name(&args.file))?;
        if args.problem.is_none() && case.is_gene && !std::mem::replace(&mut has_noted, true) {
            note("answering as --problem 433, whose names the case has");
        }
        answer(&case, args, out)?;
    }
    Ok(Exit::Yes)
}

fn answer(case: &Case, args: &Args, out: &mut Out) -> Result<()> {
    let Case { from, to, .. } = case;
    let solver = Solver::new(&case.list, &Rules::default());
    let run = if args.trace {
        let traced = args.method.trace(&solver, from, to);
        trace::print(&traced, [from, to], &case.list, args.format, out)?;
        traced.0
    } else {
        args.method.run(&solver, from, to)
    };
    let found: Result<Ladder, Reason> = run.outcome?;
    let answer =
        match args.problem.unwrap_or(if case.is_gene { Problem::Genes } else { Problem::Words }) {
            Problem::Words => found.as_ref().map_or(0, Vec::len).to_string(),
            Problem::Genes => {
                found.as_ref().map_or("-1".into(), |ladder| (ladder.len() - 1).to_string())
            }
            Problem::All => solver.shortest(from, to).map_or(Ok("[]".into()), sorted_json)?,
        };
    match (args.format, args.explain.then_some(found)) {
        (TextOrJson::Text, None) => writeln!(out, "{answer}")?,
        (TextOrJson::Text, Some(Ok(ladder))) => {
            write!(out, "{answer}\n  {}: ", size(ladder.len() - 1))?;
            out.ladder(&ladder, |_| Mark::Plain)?;
        }
        (TextOrJson::Text, Some(Err(reason))) => {
            writeln!(out, "{answer}\n  No ladder. {}", solver.why_not(from, to, reason))?;
        }
        (TextOrJson::Json, explained) => {
            let explanation = explained.map_or(String::new(), |found| match found {
                Ok(ladder) => format!(r#","ladder":{}"#, json!(ladder)),
                Err(reason) => format!(r#","ladder":null,"reason":"{}""#, reason.name()),
            });
            writeln!(out, r#"{{"from":"{from}","to":"{to}","answer":{answer}{explanation}}}"#)?;
        }
    }
    Ok(())
}

fn sorted_json(ladders: Ladders) -> Result<String> {
    let (count, bytes_each) = (ladders.count(), json!(ladders.best()).to_string().len());
    if &count * bytes_each > MAX_ANSWER_BYTES.into() {
        bail!(
            "the answer has {count} ladders of {}, which is past the limit of {} MiB for sorting. \
             `wordladder solve --all` streams them",
            counted(ladders.steps() + 1, "word"),
            MAX_ANSWER_BYTES >> 20
        );
    }
    // A quote sorts before any letter, so the texts sort as their words do.
    let mut texts: Vec<String> = ladders
        .into_iter()
        .map(|ladder| serde_json::to_string(&ladder))
        .collect::<Result<_, _>>()?;
    texts.sort_unstable();
    Ok(format!("[{}]", texts.join(",")))
}
