//! The first sheet of an Excel workbook, as text with tabs between its cells and a line for each
//! row, so that it is read as any other table is.

use std::{
    io::{self, Cursor, Read},
    iter::repeat_n,
};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::{
    chunks::from_io,
    records::{CELL_BREAK, MAX_CELLS},
};
use crate::{
    Error,
    wording::{guarded, unguarded},
};

/// For the file, for its parts once unpacked, and for the sheet's text. All are held in memory.
const MAX_BYTES: usize = 256 << 20;

pub(super) fn first_sheet(file: impl Read) -> Result<String, Error> {
    let mut bytes = Vec::new();
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(from_io)?;
    refuse_size(bytes.len())?;
    check_parts(&bytes)?;
    let mut book = Xlsx::new(Cursor::new(&bytes[..])).map_err(damaged)?;
    let mut sheets = book.sheets_metadata().iter();
    let first =
        sheets.find(|its| its.typ == SheetType::WorkSheet && its.visible == SheetVisible::Visible);
    let name = first.ok_or_else(|| damaged("it shows no sheet"))?.name.clone();
    let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
    let (mut sheet, mut last) = (String::new(), (0, 0));
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let (text, (row, column)) = (text(cell.get_value()), cell.get_position());
        let (row, column) = (row as usize, column as usize);
        if text.is_empty() || column >= MAX_CELLS {
            continue;
        }
        if (row, column) <= last && !sheet.is_empty() {
            return Err(damaged("its cells are out of order"));
        }
        refuse_size((sheet.len() + text.len()).saturating_add(row - last.0))?;
        sheet.extend(repeat_n('\n', row - last.0));
        sheet.extend(repeat_n('\t', if row == last.0 { column - last.1 } else { column }));
        sheet += &text;
        last = (row, column);
    }
    Ok(sheet)
}

/// A zip file can lie about its sizes, so its parts are unpacked to nowhere first.
fn check_parts(bytes: &[u8]) -> Result<(), Error> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut size = 0;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        refuse_size(part.size().try_into().unwrap_or(usize::MAX))?;
        let mut part = part.take(MAX_BYTES as u64 + 1);
        size += io::copy(&mut part, &mut io::sink()).map_err(damaged)? as usize;
        refuse_size(size)?;
    }
    Ok(())
}

fn refuse_size(bytes: usize) -> Result<(), Error> {
    let limit = MAX_BYTES >> 20;
    let cause =
        || format!("the workbook is past the limit of {limit} MiB, unpacked: save it as CSV");
    if bytes > MAX_BYTES { Err(Error::refused(cause())) } else { Ok(()) }
}

/// What the parser found wrong would mean nothing to a user.
fn damaged<Cause>(_: Cause) -> Error {
    Error::refused(
        "this is a document, a zip archive or a damaged workbook: save it as .xlsx, CSV or plain \
         text",
    )
}

/// A cell as CSV would hold it, if no spreadsheet garbled it.
fn text(cell: &DataRef) -> String {
    match cell {
        DataRef::Empty => String::new(),
        DataRef::SharedString(text) => quoted(text),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            quoted(text)
        }
        DataRef::Bool(truth) => truth.to_string(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => match number.to_string() {
            // A reader of text may take the point in `1.234` to group thousands.
            text if text.split_once('.').is_some_and(|(_, part)| part.len() == 3) => text + "0",
            text => text,
        },
        DataRef::DateTime(date) if date.is_datetime() && (1.0..3e6).contains(&date.as_f64()) => {
            match date.to_ymd_hms_milli() {
                (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
                (year, month, day, hour, minute, second, _) => {
                    format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
                }
            }
        }
        DataRef::DateTime(time) => time.as_f64().to_string(),
        // Its `#` would make a comment of the row.
        DataRef::Error(fault) => fault.to_string().replace('#', "!"),
    }
}

fn quoted(text: &str) -> String {
    // The reader will take off an apostrophe that looks like the guard of a formula.
    let text = if unguarded(text) == text { text.into() } else { guarded(text) };
    let text = text.replace("\r\n", "\n").replace(['\r', '\n'], CELL_BREAK).replace('\0', "");
    match text.contains(['"', '\t']) || text.contains(CELL_BREAK) {
        true => format!("\"{}\"", text.replace('"', "\"\"")),
        false => text,
    }
}
