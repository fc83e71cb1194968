//! Puzzles as a workbook, with the columns of their CSV.

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, XlsxError};
use wordladder_core::{Error, Puzzle, PuzzleTable, front_end::Field};

/// In characters: room for a clue, whose cell the user may yet fill.
const WIDTHS: std::ops::RangeInclusive<usize> = 6..=60;

/// The bytes of an `.xlsx` file of one sheet. Its text stays text, also where the user types over
/// it, so no clue turns into a formula or a date.
///
/// # Errors
///
/// There are more rows, or longer texts, than a workbook holds.
pub fn workbook(puzzles: &[Puzzle]) -> Result<Vec<u8>, Error> {
    write(puzzles).map_err(|error| {
        let cause = error.to_string();
        Error::refused(format!(
            "a workbook cannot hold these puzzles, so save them as CSV ({cause})"
        ))
    })
}

fn write(puzzles: &[Puzzle]) -> Result<Vec<u8>, XlsxError> {
    let (table, mut workbook) = (PuzzleTable::of(puzzles), Workbook::new());
    // With today's date, the same puzzles would not give the same bytes.
    let created = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&created));
    let (sheet, text) = (workbook.add_worksheet(), Format::new().set_num_format("@"));
    sheet.set_freeze_panes(1, 0)?;
    sheet.write_row_with_format(0, 0, table.headings(), &text.clone().set_bold())?;
    let mut widths: Vec<usize> = table.headings().map(|heading| heading.chars().count()).collect();
    for (row, puzzle) in (1..).zip(puzzles) {
        for ((column, field), width) in (0..).zip(table.cells(puzzle)).zip(&mut widths) {
            match field {
                Some(Field::Number(number)) => sheet.write_number(row, column, number as f64)?,
                field => {
                    let cell = field.map(Field::into_cell).unwrap_or_default();
                    *width = cell.chars().count().max(*width);
                    sheet.write_string_with_format(row, column, cell, &text)?
                }
            };
        }
    }
    for (column, width) in (0..).zip(widths) {
        sheet.set_column_width(column, (width + 2).clamp(*WIDTHS.start(), *WIDTHS.end()) as f64)?;
    }
    workbook.save_to_buffer()
}
