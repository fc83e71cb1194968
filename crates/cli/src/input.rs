//! Opens the files that the arguments name.

use std::{
    cell::Cell,
    fs::File,
    io::{self, IsTerminal, Read},
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};
use wordladder_core::Source;

use crate::{
    args::TextArgs,
    messages::{name, note},
};

const MAX_AFFIX_BYTES: u64 = 64 << 20;

/// Opens files for one command.
pub struct Files<'a> {
    encoding: Option<&'a str>,
    stdin_is_taken: Cell<bool>,
}

impl<'a> Files<'a> {
    pub fn new(args: &'a TextArgs) -> Self {
        Self { encoding: args.encoding.as_deref(), stdin_is_taken: Cell::new(false) }
    }

    /// `-` is standard input.
    pub fn open(&self, path: &Path) -> Result<Source<'static>> {
        let source = if path == "-" {
            if self.stdin_is_taken.replace(true) {
                bail!("standard input can be read only once: give the other input as a file");
            }
            if io::stdin().is_terminal() {
                note("reading from the keyboard; end with Ctrl-D");
            }
            Source::new(io::stdin())
        } else {
            let file = File::open(path).with_context(|| format!("cannot open {}", name(path)))?;
            Source::from_file(file, &path.to_string_lossy())
        };
        Ok(source.encoding(self.encoding)?)
    }

    /// Reads a file, and puts its name on any error.
    pub fn read<T>(
        &self,
        path: &Path,
        read: impl FnOnce(Source<'static>) -> Result<T, wordladder_core::Error>,
    ) -> Result<T> {
        read(self.open(path)?).with_context(|| name(path))
    }
}

/// The `.aff` file that belongs to a Hunspell `.dic` file, where there is one.
pub fn affixes_beside(path: &Path) -> Result<Option<Vec<u8>>> {
    let is = |path: &Path, ending| path.extension().is_some_and(|e| e.eq_ignore_ascii_case(ending));
    let unpacked = if is(path, "gz") { path.with_extension("") } else { path.into() };
    let beside = unpacked.with_extension("aff");
    if !is(&unpacked, "dic") || !beside.is_file() {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    File::open(&beside)
        .and_then(|file| file.take(MAX_AFFIX_BYTES + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", name(&beside)))?;
    let limit = MAX_AFFIX_BYTES >> 20;
    ensure!(
        bytes.len() as u64 <= MAX_AFFIX_BYTES,
        "{} is past the limit of {limit} MiB",
        name(&beside)
    );
    Ok(Some(bytes))
}
