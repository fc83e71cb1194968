use std::io::{self, Write};

use anyhow::Result;
use wordladder_core::{ALL_LENGTHS, Lengths, Stats, WordList, wording::grouped};

use crate::{
    Exit,
    args::{self, ListArgs, TextOrJson, ThreadArgs},
    loader::Loader,
    messages::note,
    output::{Mark, Out},
    progress::Progress,
};

const BAR_WIDTH: u128 = 50;

#[derive(clap::Args)]
#[command(mut_args = args::brief("length distances format words language common moves"))]
#[command(after_help = "\
Examples:
  wordladder stats
  wordladder stats --length 5 --distances")]
pub struct Args {
    /// Only words of this length, or range of lengths
    #[arg(long, value_name = "N", value_parser = args::lengths)]
    length: Option<Lengths>,

    /// Count the pairs of words at each distance
    #[arg(long)]
    distances: bool,

    #[arg(long, default_value = "text")]
    format: TextOrJson,

    #[command(flatten)]
    threads: ThreadArgs,

    #[command(flatten)]
    list: ListArgs,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Exit> {
    let lengths = args.length.clone().unwrap_or(ALL_LENGTHS);
    let (list, rules) = Loader::new(&args.list).threads(&args.threads).load(lengths.clone())?;
    let progress = Progress::start("measuring");
    let work = progress.work().threads(args.threads.count);
    let rows = list.restricted(&rules).stats(lengths, rules.moves, args.distances, work)?;
    drop(progress);
    match args.format {
        _ if rows.is_empty() => note("the list has no such words"),
        TextOrJson::Json => rows.iter().try_for_each(|row| out.json(row))?,
        TextOrJson::Text => print_table(&rows, &list, out)?,
    }
    Ok(Exit::Yes)
}

fn length_name(row: &Stats) -> String {
    row.length.map_or("all".into(), |length| length.to_string())
}

fn print_table(rows: &[Stats], list: &WordList, out: &mut Out) -> io::Result<()> {
    let headings = ["words", "edges", "components", "largest", "isolated", "diameter"];
    let line = |length: &str, cells: [String; 6]| {
        format!("{length:>6}{}", cells.map(|cell| format!(" {cell:>11}")).concat())
    };
    writeln!(out, "{}", line("length", headings.map(Into::into)))?;
    for row in rows {
        let sizes = [row.components, row.largest, row.isolated, row.diameter].map(grouped);
        let [components, largest, isolated, diameter] = sizes;
        let cells =
            [grouped(row.words), grouped(row.edges), components, largest, isolated, diameter];
        writeln!(out, "{}", line(&length_name(row), cells))?;
    }
    for row in rows.iter().filter(|row| row.diameter > 0) {
        writeln!(out, "\nLength {}: the farthest pair", length_name(row))?;
        out.ladder(
            &row.longest,
            |word| if list.is_coarse(word) { Mark::Masked } else { Mark::Plain },
        )?;
        if let Some(pairs) = &row.pairs {
            print_bars(pairs, out)?;
        }
    }
    Ok(())
}

fn print_bars(pairs: &[u64], out: &mut Out) -> io::Result<()> {
    let most = pairs.iter().copied().max().unwrap_or(1);
    let width = grouped(most).len().max("pairs".len());
    writeln!(out, "\n steps  {:>width$}", "pairs")?;
    for (steps, &count) in (1..).zip(pairs) {
        // In eighths of a cell, and never none, so that the long tail shows.
        let eighths = (u128::from(count) * 8 * BAR_WIDTH).div_ceil(most.into()) as usize;
        let bar = "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
        writeln!(out, "{steps:>6}  {:>width$}  {bar}", grouped(count))?;
    }
    Ok(())
}
