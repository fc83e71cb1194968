use std::{io::Write, path::PathBuf, time::Instant};

use anyhow::{Result, bail};
use serde::Serialize;
use wordladder_core::{
    Method, Moves, Rules, Solver, Word,
    front_end::{Cases, Run},
    wording::grouped,
};

use crate::{
    Exit,
    args::{self, ListArgs, TextOrJson},
    input::Files,
    loader::Loader,
    messages::{Flags, file_notes, note},
    output::Out,
};

/// With fewer letter operations than this, a method is done in some tens of microseconds, and its
/// time is mostly that of first touching its code and its memory.
const FEW_OPERATIONS: u64 = 100_000;

#[derive(clap::Args)]
#[command(mut_args = args::brief("case format words language dictionary"))]
#[command(after_help = "\
Examples:
  wordladder compare cold warm
  wordladder compare --case example.txt")]
pub struct Args {
    /// The first word
    #[arg(required_unless_present = "case")]
    from: Option<Word>,

    /// The last word
    #[arg(required_unless_present = "case")]
    to: Option<Word>,

    /// Take the words and the list from a pasted LeetCode case
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["from", "words", "common_words", "top", "add", "avoid", "avoid_file", "common", "clean", "language", "dictionary", "ignore_accents"])]
    case: Option<PathBuf>,

    #[arg(long, default_value = "text")]
    format: TextOrJson,

    #[command(flatten)]
    list: ListArgs,
}

#[derive(Serialize)]
struct Row {
    method: &'static str,
    #[serde(flatten)]
    outcome: Outcome,
    visited: u64,
    seconds: f64,
    operations: u64,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Steps(Option<usize>),
    Stopped(String),
}

pub fn run(args: &Args, out: &mut Out) -> Result<Exit> {
    if args.list.moves.is_some_and(|moves| moves != Moves::CHANGE) {
        bail!("the classic methods only change letters: drop --moves");
    }
    let (from, to, (list, rules)) = match (&args.case, &args.from, &args.to) {
        (Some(path), ..) => {
            let first_case = |source| {
                let mut cases = Cases::read(source)?;
                Ok((cases.next().expect("a file has a case or an error")?, cases.next().is_some()))
            };
            let (case, has_more) = Files::new(&args.list.text).read(path, first_case)?;
            if has_more {
                file_notes(path, ["comparing on the first case only"]);
            }
            (case.from, case.to, (case.list, Rules::default()))
        }
        (None, Some(from), Some(to)) => {
            (from.clone(), to.clone(), Loader::new(&args.list).load(Word::span([to]))?)
        }
        _ => bail!("give two words, or --case FILE"),
    };

    let solver = Solver::new(&list, &rules);
    if args.format == TextOrJson::Text {
        print_line(["method", "steps", "words visited", "letter operations", "time"], "", out)?;
    }
    let mut most_operations = 0;
    for &method in Method::ALL {
        let started = Instant::now();
        let run = method.run(&solver, &from, &to);
        let seconds = started.elapsed().as_secs_f64();
        let outcome = match run.outcome {
            Ok(answer) => Outcome::Steps(answer.ok().map(|ladder| ladder.len() - 1)),
            Err(stop) => Outcome::Stopped(stop.worded(&Flags)),
        };
        let Run { visited, operations, .. } = run;
        most_operations = most_operations.max(operations);
        let row = Row { method: method.name(), outcome, visited, seconds, operations };
        print(&row, args.format, out)?;
    }
    if most_operations < FEW_OPERATIONS {
        note(
            "this input is too small for the times to mean anything: compare the letter operations",
        );
    }
    let Err(reason) = solver.solve(&from, &to) else { return Ok(Exit::Yes) };
    if args.format == TextOrJson::Text {
        writeln!(out, "\nNo ladder. {}", solver.why_not(&from, &to, reason))?;
    }
    Ok(Exit::No)
}

fn print(row: &Row, format: TextOrJson, out: &mut Out) -> Result<()> {
    let (steps, cause) = match &row.outcome {
        Outcome::Steps(steps) => (steps.map_or("none".into(), grouped), String::new()),
        Outcome::Stopped(cause) => ("stopped".into(), format!("  {cause}")),
    };
    let [visited, operations] = [row.visited, row.operations].map(grouped);
    let time = format!("{:.3} ms", 1e3 * row.seconds);
    match format {
        TextOrJson::Json => out.json(row)?,
        TextOrJson::Text => {
            print_line([row.method, &steps, &visited, &operations, &time], &cause, out)?
        }
    }
    // The next method may take seconds.
    Ok(out.flush()?)
}

fn print_line(cells: [&str; 5], remark: &str, out: &mut Out) -> Result<()> {
    let [method, steps, visited, operations, time] = cells;
    Ok(writeln!(out, "{method:<13} {steps:>7} {visited:>14} {operations:>18} {time:>13}{remark}")?)
}
