//! Finds a table's header, its column of words and its column of scores.

use super::{
    ListOptions,
    detect::{Form, Layout, Named, Row, dropped},
    number::{Notation, is_number},
};
use crate::{
    Error, Note, Remedy, Setting,
    format::cells::{Cells, SPACE, is_word},
    wording::quote,
};

/// Headings of a column of words, the most telling first.
const WORD_HEADINGS: &[&str] = &[
    "word",
    "words",
    "wort",
    "wörter",
    "mot",
    "mots",
    "palabra",
    "parola",
    "palavra",
    "woord",
    "ord",
    "słowo",
    "слово",
    "单词",
    "headword",
    "spelling",
    "term",
    "entry",
    "token",
    "lemma",
];

/// Parts of the headings of columns where higher is more familiar.
const SCORE_HEADINGS: &[&str] = &[
    "freq",
    "fréq",
    "frec",
    "count",
    "score",
    "zipf",
    "occur",
    "familiar",
    "popular",
    "weight",
    "häufig",
    "anzahl",
    "częst",
    "частот",
    "频",
];

/// Parts of the headings of columns where lower is more familiar.
const RANK_HEADINGS: &[&str] = &["rank", "rang", "ранг"];

/// A header stands within this many rows of the top.
const HEADER_ROWS: usize = 6;

pub(super) struct Table {
    pub delimiter: u8,
    pub column: usize,
    pub score: Option<ScoreColumn>,
    /// The columns that were chosen, in words.
    pub description: String,
}

#[derive(Clone, Copy)]
pub(super) struct ScoreColumn {
    pub column: usize,
    pub is_rank: bool,
    pub notation: Notation,
}

/// The sample, split into cells.
pub(super) struct Grid<'a> {
    pub delimiter: u8,
    pub rows: Vec<(Row<'a>, Vec<String>)>,
    /// In a list of nothing but digits, numbers are the words.
    has_letters: bool,
}

impl<'a> Grid<'a> {
    pub fn new(rows: &[Row<'a>], delimiter: u8) -> Self {
        let mut cells = Cells::new(delimiter);
        Self {
            delimiter,
            has_letters: rows.iter().any(|row| row.text.contains(char::is_alphabetic)),
            rows: rows.iter().map(|&row| (row, cells.split(row.text).to_vec())).collect(),
        }
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0)
    }

    pub fn is_word(&self, cell: &str) -> bool {
        is_word(cell) && !(self.has_letters && is_number(cell))
    }

    /// For each column, how many rows of two or more cells have a word there.
    pub fn words_by_column(&self) -> Vec<usize> {
        let split = || self.rows.iter().map(|(_, cells)| cells).filter(|cells| filled(cells) > 1);
        let words = |column| split().filter(|cells| self.is_word(cell(cells, column))).count();
        (0..self.width()).map(words).collect()
    }

    /// Whether most rows are a word in capitals and then text in lower case.
    pub fn defines_capitals(&self) -> bool {
        let has_lower_case = |cell: &String| cell.contains(char::is_lowercase);
        let defines = |cells: &[String]| {
            cells.split_first().is_some_and(|(first, rest)| {
                self.is_word(first) && !has_lower_case(first) && rest.iter().any(has_lower_case)
            })
        };
        2 * self.rows.iter().filter(|(_, cells)| defines(cells)).count() > self.rows.len()
    }

    fn column(&self, column: usize, from_row: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows[from_row..]
            .iter()
            .map(move |(_, cells)| cell(cells, column))
            .filter(|c| !c.is_empty())
    }

    fn is_numeric(&self, column: usize, from_row: usize) -> bool {
        let cells = self.column(column, from_row);
        2 * cells.clone().filter(|cell| is_number(cell)).count() > cells.count()
    }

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
            let heads_cells =
                index + 1 == self.rows.len() || self.column(column, index + 1).next().is_some();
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

fn cell(cells: &[String], column: usize) -> &str {
    cells.get(column).map_or("", String::as_str)
}

fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}

pub(super) fn names_words(cell: &str) -> bool {
    WORD_HEADINGS.contains(&cell.to_lowercase().as_str())
}

/// Whether a row has a cell that heads a column of words, under any delimiter but spaces.
pub(super) fn is_header(row: &str) -> bool {
    row.split([',', ';', '\t', '|']).any(|cell| names_words(cell.trim().trim_matches('"')))
}

pub(super) fn lay_out(grid: &Grid, named: Named, options: &ListOptions) -> Result<Layout, Error> {
    let asked = options.column.as_ref().map(|name| name.trim().to_lowercase());
    let by_number = asked.as_ref().and_then(|asked| asked.parse::<usize>().ok());
    let by_name =
        asked.as_ref().and_then(|asked| grid.find_heading(asked)).filter(|_| by_number.is_none());
    let told =
        by_name.or_else(|| WORD_HEADINGS.iter().find_map(|heading| grid.find_heading(heading)));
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
    // A header that says "word" over scores, or in a spreadsheet's file, is beyond doubt.
    let is_certain =
        told.is_some() && (named.table || (0..grid.width()).any(|c| grid.is_numeric(c, body)));
    if let Some((row, cells)) = header.map(|row| &grid.rows[row])
        && !is_certain
        && is_word(cell(cells, column))
    {
        notes.insert(0, dropped(row, "a header"));
    }
    let mut description = format!("words in column {}", columns.names([column]));
    if let Some(ScoreColumn { column, is_rank, .. }) = score {
        let kind = if is_rank { "ranks" } else { "scores" };
        description += &format!(", {kind} in column {}", columns.names([column]));
    }
    let first_line = header.map_or(grid.rows[0].0.line, |row| grid.rows[row].0.line + 1);
    let form = Form::Table(Table { delimiter: grid.delimiter, column, score, description });
    Ok(Layout { form, first_line, notes })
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
        let candidates: Vec<usize> =
            (0..grid.width()).filter(|&c| 4 * counts[c] >= 3 * most).collect();
        // Between spaces, a definition is many cells. A dash or capitals set the word off from it.
        let is_mark = |cell: &str| !cell.contains(char::is_alphanumeric);
        let is_set_off =
            |column| grid.column(column + 1, self.body).all(is_mark) || grid.defines_capitals();
        match candidates[..] {
            [only] => Ok(only),
            [first, ..] if grid.delimiter == SPACE && is_set_off(first) => Ok(first),
            _ => Err(Note::new(format!("several columns hold words: {}", self.names(candidates)))
                .remedy(Remedy::using(Setting::Column).detail("to choose one"))
                .remedy(Remedy::setting_to(Setting::ListFormat, "words").detail("to take them all"))
                .into()),
        }
    }

    fn of_scores(&self, words: usize, notes: &mut Vec<String>) -> Option<ScoreColumn> {
        let grid = self.grid;
        let notation = |column| Notation::of(grid.column(column, self.body));
        let numeric: Vec<usize> =
            (0..grid.width()).filter(|&c| c != words && grid.is_numeric(c, self.body)).collect();
        let headed = |parts: &[&str]| {
            let heading = |column: usize| cell(self.headings, column).to_lowercase();
            numeric
                .iter()
                .copied()
                .find(|&column| parts.iter().any(|part| heading(column).contains(part)))
        };
        let counts_rows = |column: usize| {
            let numbers: Vec<_> =
                grid.column(column, self.body).filter_map(|c| notation(column).parse(c)).collect();
            numbers.is_sorted_by(|a, b| a + 1.0 == *b)
        };
        let rank = headed(RANK_HEADINGS);
        let column = rank.or_else(|| headed(SCORE_HEADINGS)).or_else(|| {
            let column = numeric.iter().copied().find(|&column| !counts_rows(column))?;
            if cell(self.headings, column).is_empty() {
                return Some(column);
            }
            let name = self.names([column]);
            notes.push(format!(
                "column {name} does not rank the words: for that, head it “score” or “rank”"
            ));
            None
        })?;
        let (notation, mut cells) = (notation(column), grid.column(column, self.body));
        if let Some(assumed) = cells.clone().find(|cell| notation.assumes(cell))
            && cells.any(|cell| !cell.contains(['.', ',']))
            && !grid.column(column, self.body).any(|cell| cell.matches(['.', ',']).count() > 1)
        {
            notes.push(format!(
                "the mark in scores such as {} was taken to group thousands",
                quote(assumed)
            ));
        }
        Some(ScoreColumn { column, is_rank: rank.is_some(), notation })
    }
}
