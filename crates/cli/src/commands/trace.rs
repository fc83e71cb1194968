//! Prints the course of a search, for `solve` and `leetcode`.

use std::io::{self, Write};

use wordladder_core::{
    Word, WordList,
    front_end::{Level, Run, Side, Trace},
    wording::{counted, grouped},
};

use crate::{args::TextOrJson, output::Out};

/// How many words or patterns a line of text shows. JSON has them all.
const SHOWN: usize = 12;

pub fn print(
    (run, trace): &(Run, Trace),
    [from, to]: [&Word; 2],
    list: &WordList,
    format: TextOrJson,
    out: &mut Out,
) -> io::Result<()> {
    if format == TextOrJson::Json {
        return trace.levels.iter().try_for_each(|level| out.json(level));
    }
    if run.operations == 0 {
        return Ok(());
    }
    let show = |word: &Word| {
        if word == from || word == to { word.to_string() } else { list.shown(word) }
    };
    for Level { side, level, words, paths, patterns, .. } in &trace.levels {
        let end = if *side == Side::From { from } else { to };
        writeln!(out, "Level {level} from {end}: {}", some_of(words, show))?;
        if let Some(patterns) = patterns {
            writeln!(out, "  opened {}", some_of(patterns, String::clone))?;
        }
        if let Some(paths) = paths {
            writeln!(out, "  {} in the queue", counted(paths, "path"))?;
        }
    }
    match &run.outcome {
        Ok(Err(_)) => writeln!(out, "The next level is empty.")?,
        _ if trace.meeting.is_empty() => {}
        _ => writeln!(out, "The sides meet at {}.", some_of(&trace.meeting, show))?,
    }
    let (visited, operations) = (run.visited, run.operations);
    writeln!(
        out,
        "{} visited, {}\n",
        counted(visited, "word"),
        counted(operations, "letter operation")
    )
}

fn some_of<T>(items: &[T], show: impl Fn(&T) -> String) -> String {
    let shown = items.iter().take(SHOWN).map(show).collect::<Vec<_>>().join(" ");
    match items.len() {
        0 => "no new word".into(),
        1..=SHOWN => shown,
        all => format!("{shown} and {} more", grouped(all - SHOWN)),
    }
}
