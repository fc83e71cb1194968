use std::io::Write;

use anyhow::{Result, bail};
use wordladder_core::{
    Judge, Solver, Word,
    front_end::{CheckRow, split_ladder},
};

use crate::{
    Exit,
    args::{self, ListArgs, TextOrJson},
    loader::Loader,
    output::{Out, size},
};

#[derive(clap::Args)]
#[command(mut_args = args::brief("from to format dictionary language words avoid common moves"))]
#[command(after_help = "\
Examples:
  wordladder check cold cord card ward warm
  wordladder check cold cord --to warm
  wordladder check 'cold -> cord -> word -> worm -> warm' --from cold --to warm")]
pub struct Args {
    /// The words, one to an argument or split by commas, spaces or arrows
    #[arg(required = true, value_name = "WORD")]
    ladder: Vec<String>,

    /// The word that it must start from
    #[arg(long, value_name = "WORD")]
    from: Option<Word>,

    /// The word that it must end at. A ladder that stops short hears how far it has to go
    #[arg(long, value_name = "WORD")]
    to: Option<Word>,

    #[arg(long, default_value = "text")]
    format: TextOrJson,

    #[command(flatten)]
    list: ListArgs,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Exit> {
    let pieces = args.ladder.iter().flat_map(|text| split_ladder(text));
    let ladder: Vec<Word> = pieces.map(str::parse).collect::<Result<_, _>>()?;
    if ladder.is_empty() {
        bail!("the ladder has no words: give them as in `wordladder check cold cord card`");
    }
    let (list, rules) = Loader::new(&args.list).load(Word::span(ladder.iter().chain(&args.to)))?;
    let solver = Solver::new(&list, &rules);
    let row = Judge::new(&solver).row(&ladder, args.from.as_ref(), args.to.as_ref());
    match args.format {
        TextOrJson::Json => out.json(&row)?,
        TextOrJson::Text => writeln!(out, "{}", text(&row))?,
    }
    Ok(if row.valid { Exit::Yes } else { Exit::No })
}

fn text(row: &CheckRow) -> String {
    let message = row.message.as_deref().unwrap_or_default();
    match (row.steps.zip(row.par), row.at) {
        (Some((steps, par)), _) => match steps - par {
            0 => format!("Valid: {}. That is par: no ladder is shorter.", size(steps)),
            over => format!("Valid: {}. That is {over} over the par of {par}.", size(steps)),
        },
        (_, Some(at)) if row.steps_left.is_none() => {
            format!("Invalid at word {}: {message}", at + 1)
        }
        _ => message.into(),
    }
}
