//! Keeps the file that `--output` replaces, where the user has written in it.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use wordladder_core::{Clues, Puzzle, PuzzleTable, Source};

use crate::{
    destination::{Destination, cannot_write},
    messages::{name, note},
    output::Out,
    puzzle_format::Format,
    seal,
};

/// Of a longer file with no clue and no caption, only the start is read. Nobody edits such a one.
const EXAMINED: usize = 256 << 10;

/// Writes the file as [`Out::to_file`] does. The `known` clues are safe in a file of their own.
pub fn replace(
    file: &Path,
    format: Format,
    known: &Clues,
    write: impl FnOnce(&mut Out) -> Result<()>,
) -> Result<()> {
    // A stream, such as one that the shell opened, is only added to.
    let old = match Destination::of(file) {
        Ok(Destination::File(path)) => fs::read(path).unwrap_or_default(),
        _ => Vec::new(),
    };
    if old.trim_ascii().is_empty() || (!seal::is_broken(file, &old) && is_ours(&old, format, known))
    {
        return Out::to_file(file, write).map(|()| seal::set(file));
    }
    let holds_old = |path: &Path| fs::read(path).is_ok_and(|bytes| bytes == old);
    let mut names = (1..).map(|number| spare_name(file, number));
    let spare = names
        .find(|spare| spare.symlink_metadata().is_err() || holds_old(spare))
        .expect("names never end");
    let is_new = !spare.exists();
    Out::to_file(file, |out| {
        write(out)?;
        out.flush()?;
        if is_new {
            fs::copy(file, &spare).with_context(|| cannot_write(&spare))?;
        }
        Ok(())
    })?;
    seal::set(file);
    if !holds_old(file) {
        note(format_args!(
            "{} held writing of your own, which is kept as {}",
            name(file),
            name(&spare)
        ));
    } else if is_new {
        fs::remove_file(spare)?;
    }
    Ok(())
}

/// `week3.old.csv`, then `week3.old2.csv`.
fn spare_name(file: &Path, number: usize) -> PathBuf {
    let mut ending =
        std::ffi::OsString::from(if number > 1 { format!("old{number}") } else { "old".into() });
    ending.extend(file.extension().into_iter().flat_map(|its| [".".as_ref(), its]));
    file.with_extension(ending)
}

/// Whether these are the very bytes that the command would write for their rows, and no row holds
/// the user's own words. Any program that saved the file has left its mark.
fn is_ours(bytes: &[u8], format: Format, known: &Clues) -> bool {
    let text = str::from_utf8(bytes).unwrap_or_default().trim_start_matches('\u{feff}');
    if format == Format::Text && !text.starts_with(['{', '[']) && !text.starts_with("from,to,") {
        let is_our_line = |line: &str| {
            line.is_empty()
                || line.starts_with("  ")
                || (line.contains(" to ") && line.contains(" step"))
        };
        return !text.is_empty() && text.lines().all(is_our_line);
    }
    let is_long = text.len() > EXAMINED
        && !text.contains("clue_")
        && !text.contains("clues\"")
        && !text.contains("caption");
    let text = match text.as_bytes().get(..EXAMINED).filter(|_| is_long) {
        Some(start) => {
            &text[..start.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1)]
        }
        None => text,
    };
    // A row a line, whether or not they are one document.
    let json: Vec<&str> = text
        .lines()
        .filter(|line| !["[", "]"].contains(line))
        .map(|line| line.trim_end_matches(','))
        .collect();
    let is_json = text.starts_with(['{', '[']);
    let rows = match is_json {
        true => json.iter().map(|row| serde_json::from_str(row).ok()).collect(),
        false => {
            Puzzle::read_all(Source::new(if text.is_empty() { bytes } else { text.as_bytes() }))
                .ok()
                .map(|read| read.0)
        }
    };
    let Some(rows): Option<Vec<Puzzle>> = rows else { return false };
    let table = PuzzleTable::of(&rows);
    !rows.iter().any(|row| row.has_own_writing(known))
        && match text {
            "" => wordladder_render::workbook(&rows).is_ok_and(|ours| ours == bytes),
            _ if is_json => rows.iter().flat_map(serde_json::to_string).eq(json),
            _ => {
                table.header() + &rows.iter().map(|row| table.row(row)).collect::<String>() == text
            }
        }
}
