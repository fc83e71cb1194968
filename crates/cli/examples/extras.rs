//! Writes what an archive of the command holds beside it: man pages, completions and notices.
//!
//!     cargo run --example extras -- FOLDER

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result};
use clap::{Command, ValueEnum};
use clap_complete::Shell;

fn main() -> Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).context("name a folder to write into")?);
    let (pages, completions) = (folder.join("man/man1"), folder.join("completions"));
    fs::create_dir_all(&pages)?;
    fs::create_dir_all(&completions)?;

    clap_mangen::generate_to(with_every_flag(), pages)?;
    for &shell in Shell::value_variants() {
        clap_complete::generate_to(shell, &mut wordladder::command(), "wordladder", &completions)?;
    }
    Ok(fs::write(folder.join("NOTICES"), wordladder::notices())?)
}

/// A flag that `-h` leaves out would have no description on its page.
fn with_every_flag() -> Command {
    let mut program = wordladder::command().disable_help_subcommand(true);
    // The commands have no flags until this is done.
    program.build();
    program.mut_subcommands(|command| command.mut_args(|flag| flag.hide_short_help(false)))
}

#[test]
fn a_page_describes_a_flag_that_short_help_leaves_out() -> Result<()> {
    let pages = tempfile::tempdir()?;
    clap_mangen::generate_to(with_every_flag(), &pages)?;
    let page = fs::read_to_string(pages.path().join("wordladder-solve.1"))?;
    assert!(page.contains("stop after N ladders"), "{page}");
    Ok(())
}
