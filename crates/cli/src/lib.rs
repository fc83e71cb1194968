//! The `wordladder` command. It parses arguments, opens files and prints; every rule is in
//! `wordladder-core`.

#![forbid(unsafe_code)]

mod args;
mod commands;
mod input;
mod loader;
mod messages;
mod output;
mod page_args;
mod progress;
mod puzzle_output;

use std::{ffi::OsString, io};

use clap::{Parser, error::ErrorKind};
use wordladder_core::Word;

use crate::output::Out;

/// What a command that ran to its end has to say.
#[derive(Clone, Copy)]
enum Exit {
    Yes = 0,
    No = 1,
    Trouble = 2,
}

/// Runs the command line, whose first item is the program's name, and returns the exit code.
pub fn run(args: impl IntoIterator<Item = OsString>) -> u8 {
    let args: Vec<OsString> = args.into_iter().collect();
    let command = match commands::Cli::try_parse_from(&args) {
        Ok(cli) => cli.command,
        Err(error) => return refuse(&error, &args) as u8,
    };
    let mut out = Out::stdout();
    let outcome = command.run(&mut out);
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
    let _ = error.print();
    if error.use_stderr() { Exit::Trouble } else { Exit::Yes }
}
