//! Finds a table's header, its column of words and its column of scores.

use hashbrown::HashSet;

use super::{
    layout::{Form, Layout, ScoreColumn, Table, dropped},
    number::{Notation, is_number},
    sample::{Grid, Row, cell, filled},
};
use crate::{
    Error, Note, Remedy, Setting,
    format::{
        cells::is_word,
        headings::{self, HEADER_ROWS},
        records::SPACE,
    },
    wording::quote,
};

impl Grid<'_> {
    /// The row whose cell has this heading, unless entries stand right above it.
    fn find_heading(&self, heading: &str) -> Option<(usize, usize)> {
        self.rows.iter().enumerate().take(HEADER_ROWS).find_map(|(index, (row, cells))| {
            let column = cells.iter().position(|cell| cell.to_lowercase() == heading)?;
            let is_entry = |(_, above): &(Row, Vec<String>)| {
                let lacks_number =
                    |at| self.is_numeric(at, index + 1) && !is_number(cell(above, at));
                filled(above) >= filled(cells)
                    && self.is_word(cell(above, column))
                    && !(0..cells.len()).any(lacks_number)
            };
            let is_at_top = row.follows_gap || !self.rows[..index].iter().any(is_entry);
            let has_score = |at| is_number(cell(cells, at)) && self.is_numeric(at, index);
            // In a title such as `my spelling words`, the heading has nothing below it.
            let heads_cells = index + 1 == self.rows.len()
                || (self.delimiter != SPACE && filled(cells) > 2)
                || self.column(column, index + 1).next().is_some();
            (is_at_top && heads_cells && !(0..cells.len()).any(has_score))
                .then_some((index, column))
        })
    }

    /// A row with no telling heading is a header if it has text above a column of numbers, or is
    /// capitalised where the rows below are not.
    fn find_untold_header(&self) -> Option<usize> {
        let index = self.rows.iter().position(|(_, cells)| filled(cells) > 1)?;
        let ((_, cells), below) = self.rows[index..].split_first()?;
        let is_text = |column| !cell(cells, column).is_empty() && !is_number(cell(cells, column));
        let heads_numbers =
            (0..cells.len()).any(|column| is_text(column) && self.is_numeric(column, index + 1));
        let is_capitalised =
            |cells: &[String]| cells.iter().all(|cell| cell.starts_with(char::is_uppercase));
        let stands_out =
            is_capitalised(cells) && !below.iter().any(|(_, cells)| is_capitalised(cells));
        (!below.is_empty() && (heads_numbers || stands_out)).then_some(index)
    }
}

pub(super) fn lay_out(
    grid: &Grid,
    is_spreadsheet: bool,
    asked: Option<&str>,
) -> Result<Layout, Error> {
    let asked = asked.map(|name| name.trim().to_lowercase());
    let by_number = asked.as_ref().and_then(|asked| asked.parse::<usize>().ok());
    let by_name =
        asked.as_ref().and_then(|asked| grid.find_heading(asked)).filter(|_| by_number.is_none());
    let told = by_name
        .or_else(|| headings::WORD.split(' ').find_map(|heading| grid.find_heading(heading)));
    let header = told.map(|(row, _)| row).or_else(|| grid.find_untold_header());
    let body = header.map_or(0, |row| row + 1);
    let columns = Columns { grid, body, headings: header.map_or(&[], |row| &grid.rows[row].1) };

    let column = match (&asked, by_number, by_name, told) {
        (_, Some(number), ..) if (1..=grid.width()).contains(&number) => number - 1,
        (Some(_), _, Some((_, column)), _) | (None, _, _, Some((_, column))) => column,
        (Some(asked), ..) => {
            let all = columns.names(0..grid.width());
            let cause = format!("there is no column {}; the columns are {all}", quote(asked));
            let remedy = Remedy::using(Setting::Column).detail("with one of them");
            return Err(Note::new(cause).remedy(remedy).into());
        }
        (None, ..) => columns.of_words()?,
    };
    let mut notes = Vec::new();
    let score = columns.of_scores(column, &mut notes);
    // A header that says "word" is beyond doubt over scores, in a spreadsheet's file or in Markdown.
    let has_numbers = (0..grid.width()).any(|column| grid.is_numeric(column, body));
    let is_certain = told.is_some() && (is_spreadsheet || has_numbers || grid.delimiter == b'|');
    if let Some((row, cells)) = header.map(|row| &grid.rows[row])
        && !is_certain
        && is_word(cell(cells, column))
    {
        notes.insert(0, dropped(row.line, row.text, "a header"));
    }
    let mut description = format!("words in column {}", columns.names([column]));
    if let Some(ScoreColumn { column, is_rank, .. }) = score {
        let kind = if is_rank { "ranks" } else { "scores" };
        description += &format!(", {kind} in column {}", columns.names([column]));
    }
    let first_line = header.map_or(grid.rows[0].0.line, |row| grid.rows[row].0.line + 1);
    let titles = grid.rows[..header.unwrap_or(0)].iter().map(|(row, _)| row.text.into()).collect();
    let form = Form::Table(Table {
        delimiter: grid.delimiter,
        column,
        score,
        headings: columns.headings.to_vec(),
        header: header.map_or("", |row| grid.rows[row].0.text.trim()).into(),
        description,
    });
    Ok(Layout { form, first_line, titles, notes })
}

struct Columns<'a> {
    grid: &'a Grid<'a>,
    /// The first row below the header.
    body: usize,
    headings: &'a [String],
}

impl Columns<'_> {
    /// Each column's number, with its heading or else its first cell.
    fn names(&self, columns: impl IntoIterator<Item = usize>) -> String {
        let name = |column: usize| {
            let heading = Some(cell(self.headings, column)).filter(|heading| !heading.is_empty());
            match (heading, self.grid.column(column, self.body).next()) {
                (Some(heading), _) => format!("{} ({})", column + 1, quote(heading)),
                (None, Some(first)) => format!("{} ({}, …)", column + 1, quote(first)),
                (None, None) => (column + 1).to_string(),
            }
        };
        columns.into_iter().take(8).map(name).collect::<Vec<_>>().join(", ")
    }

    fn of_words(&self) -> Result<usize, Error> {
        let grid = self.grid;
        let words =
            |column| grid.column(column, self.body).filter(|cell| grid.is_word(cell)).count();
        let counts: Vec<usize> = (0..grid.width()).map(words).collect();
        let most = counts.iter().copied().max().unwrap_or(0);
        let mut candidates: Vec<usize> =
            (0..grid.width()).filter(|&c| 4 * counts[c] >= 3 * most).collect();
        // A sorted dictionary starts with its oddest entries, such as `'em` and `a.m.`.
        let has_odd_words = |&column: &usize| {
            let cells = grid.column(column, self.body);
            let is_odd_word =
                |cell: &str| cell.contains(char::is_alphabetic) && !cell.contains(' ');
            4 * cells.clone().filter(|cell| is_odd_word(cell)).count() >= 3 * most
                && (counts[column] > 0 || cells.clone().any(|cell| cell.contains('\'')))
        };
        candidates
            .splice(..0, (0..candidates.first().map_or(0, |&first| first)).find(has_odd_words));
        let variety = |column| grid.column(column, self.body).collect::<HashSet<_>>().len();
        let likeliest = candidates.iter().rev().copied().max_by_key(|&column| variety(column));
        // Between spaces, a definition is many cells. A dash or capitals set the word off from it.
        let is_mark = |cell: &str| !cell.contains(char::is_alphanumeric);
        let is_set_off =
            |column| grid.column(column + 1, self.body).all(is_mark) || grid.defines_capitals();
        match candidates[..] {
            [only] => Ok(only),
            [first, ..] if grid.delimiter == SPACE && is_set_off(first) => Ok(first),
            _ => Err(Note::new(format!("several columns hold words: {}", self.names(candidates)))
                .remedy(
                    Remedy::setting_to(Setting::Column, likeliest.unwrap_or(0) + 1)
                        .detail("or another of them"),
                )
                .remedy(Remedy::setting_to(Setting::ListFormat, "words").detail("to take them all"))
                .into()),
        }
    }

    fn of_scores(&self, words: usize, notes: &mut Vec<Note>) -> Option<ScoreColumn> {
        let grid = self.grid;
        let notation = |column| Notation::of(grid.column(column, self.body));
        let numeric: Vec<usize> =
            (0..grid.width()).filter(|&c| c != words && grid.is_numeric(c, self.body)).collect();
        let headed = |parts| {
            let is_headed =
                |&column: &usize| headings::has_part(cell(self.headings, column), parts);
            numeric.iter().copied().find(is_headed)
        };
        let rank = headed(headings::RANK);
        let named = rank.or_else(|| headed(headings::SCORE));
        let column = named.or_else(|| self.of_unnamed_scores(&numeric, notes))?;
        let (notation, mut cells) = (notation(column), grid.column(column, self.body));
        if let Some(assumed) = cells.clone().find(|cell| notation.assumes(cell))
            && cells.any(|cell| !cell.contains(['.', ',']))
            && !grid.column(column, self.body).any(|cell| cell.matches(['.', ',']).count() > 1)
        {
            let assumed = quote(assumed);
            notes.push(
                format!("the mark in scores such as {assumed} was taken to group thousands").into(),
            );
        }
        Some(ScoreColumn { column, is_rank: rank.is_some(), notation })
    }

    /// The first column of numbers that has no heading, and does not just number the rows.
    fn of_unnamed_scores(&self, numeric: &[usize], notes: &mut Vec<Note>) -> Option<usize> {
        let trend = |column| {
            let cells = self.grid.column(column, self.body);
            let notation = Notation::of(cells.clone());
            Trend::of(&cells.filter_map(|cell| notation.parse(cell)).collect::<Vec<_>>())
        };
        let first =
            |trends: &[Trend]| numeric.iter().copied().find(|&c| trends.contains(&trend(c)));
        let column =
            first(&[Trend::Rises, Trend::Other]).or_else(|| first(&[Trend::CountsWithGaps]))?;
        let (is_taken, doubt) = match trend(column) {
            _ if !cell(self.headings, column).is_empty() => (false, "does not rank the words"),
            Trend::CountsWithGaps => {
                (false, "rises as row numbers do, so it does not rank the words")
            }
            Trend::Rises => {
                (true, "rises, and was read as scores, so the first words are the rarest")
            }
            _ => return Some(column),
        };
        let name = self.names([column]);
        let remedy = "head it “score” if higher is more familiar, or “rank” if lower is";
        notes.push(format!("column {name} {doubt}: {remedy}").into());
        is_taken.then_some(column)
    }
}

/// How a column's numbers run down the rows.
#[derive(Clone, Copy, PartialEq)]
enum Trend {
    Counts,
    /// As the row numbers or ranks of a list from which some rows were taken out.
    CountsWithGaps,
    Rises,
    Other,
}

impl Trend {
    fn of(numbers: &[f64]) -> Self {
        match *numbers {
            _ if numbers.is_sorted_by(|a, b| a + 1.0 == *b) => Self::Counts,
            [first, _, .., last] if numbers.is_sorted() && first < last => {
                let is_dense = last - first < 4.0 * numbers.len() as f64;
                let are_distinct = numbers.is_sorted_by(|a, b| a < b && b.fract() == 0.0);
                if is_dense && are_distinct { Self::CountsWithGaps } else { Self::Rises }
            }
            _ => Self::Other,
        }
    }
}
