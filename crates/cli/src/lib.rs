//! The `wordladder` command. It parses arguments, opens files and prints; every rule is in
//! `wordladder-core`.

#![forbid(unsafe_code)]

mod args;
mod commands;
mod destination;
mod exit;
mod input;
mod loader;
mod messages;
mod old_file;
mod output;
mod page_args;
mod progress;
mod puzzle_format;
mod puzzle_output;
mod run_args;
mod seal;

use std::{ffi::OsString, io, path::PathBuf};

use clap::{ArgMatches, CommandFactory, FromArgMatches, builder::Styles, error::ErrorKind};
use wordladder_core::Word;

// For the Python package.
use crate::{commands::Cli, destination::Destination, exit::Exit, output::Out};
#[doc(hidden)]
pub use crate::{commands::licences::notices, input::affixes_beside};

/// The commands and their flags, for the man pages.
#[doc(hidden)]
pub fn command() -> clap::Command {
    Cli::command()
}

/// Runs the command line, whose first item is the program's name, and returns the exit code.
pub fn run(args: impl IntoIterator<Item = OsString>) -> u8 {
    let args: Vec<OsString> = args.into_iter().collect();
    let mut matches = match Cli::command().try_get_matches_from(&args) {
        Ok(matches) => matches,
        Err(error) => return refuse(&error, &args) as u8,
    };
    let mut out = Out::stdout();
    let outcome = check_output(&matches)
        .and_then(|()| Cli::from_arg_matches_mut(&mut matches)?.command.run(&mut out));
    let flushed = io::Write::flush(&mut out);
    match outcome.and_then(|exit| Ok(flushed.map(|()| exit)?)) {
        Ok(exit) => exit as u8,
        Err(error) if is_closed_pipe(&error) => Exit::Yes as u8,
        Err(error) => {
            messages::error(messages::worded(&error));
            Exit::Trouble as u8
        }
    }
}

/// Checks `--output` for any command that has it. Every other path of a command is one that it reads.
fn check_output(matches: &ArgMatches) -> anyhow::Result<()> {
    const OUTPUT: &str = "output";
    let Some((_, matches)) = matches.subcommand() else { return Ok(()) };
    let paths = |id: &str| {
        matches.try_get_many::<PathBuf>(id).into_iter().flatten().flatten().map(PathBuf::as_path)
    };
    // The pairs all come out again, so their file may be brought up to date in place.
    let inputs =
        matches.ids().filter(|&id| id != OUTPUT && id != "pairs").flat_map(|id| paths(id.as_str()));
    // The names of cards are not known until there are puzzles.
    match paths(OUTPUT).find(|&path| path != "-" && page_args::card_files(path).is_none()) {
        Some(output) => Destination::check(output, inputs),
        None => Ok(()),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn refuse(error: &clap::Error, args: &[OsString]) -> Exit {
    let is_flag = |arg: &&OsString| arg.as_encoded_bytes().starts_with(b"-");
    let words = args.iter().skip(1).take_while(|arg| !is_flag(arg));
    let words: Option<Vec<Word>> = words.map(|arg| arg.to_str()?.parse().ok()).collect();
    if let (ErrorKind::InvalidSubcommand, Some([from, to])) = (error.kind(), words.as_deref())
        && from.length() == to.length()
    {
        messages::error(format_args!(
            "“{from}” is not a command. For a ladder, run: wordladder solve {from} {to}"
        ));
        return Exit::Trouble;
    }
    if error.use_stderr() && args.iter().any(|arg| arg.to_string_lossy().contains(char::is_control))
    {
        // clap quotes arguments as they are. With no styles of its own, every escape code is theirs.
        let plain = Cli::command().styles(Styles::plain()).try_get_matches_from(args).err();
        let message = plain.as_ref().unwrap_or(error).render().ansi().to_string();
        messages::error(message.trim_start_matches("error: ").trim_end());
        return Exit::Trouble;
    }
    let _ = error.print();
    if error.use_stderr() { Exit::Trouble } else { Exit::Yes }
}
