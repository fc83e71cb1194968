//! Scores, as spreadsheets write them in any country.

/// How to take `1,234` or `1.234`, which may be a thousand or about one.
#[derive(Clone, Copy, Default)]
pub(super) struct Notation {
    decimal_mark: Option<char>,
}

impl Notation {
    /// The notation that a column's other numbers show. With no sign of a decimal mark, marks
    /// before three digits group thousands.
    pub fn of<'a>(cells: impl IntoIterator<Item = &'a str>) -> Self {
        Self { decimal_mark: cells.into_iter().find_map(certain_decimal_mark) }
    }

    /// Whether reading `cell` rests on that last assumption.
    pub fn assumes(self, cell: &str) -> bool {
        self.decimal_mark.is_none() && cell.matches(['.', ',']).count() == 1 && is_number(cell)
    }

    pub fn parse(self, cell: &str) -> Option<f64> {
        if let Ok(whole) = cell.parse::<u64>() {
            return Some(whole as f64);
        }
        let is_numeric = |c: char| c.is_ascii_digit() || "+-.,eE%".contains(c) || is_grouping(c);
        if cell.len() > 64 || !cell.chars().all(is_numeric) {
            return None;
        }
        let decimal_mark = certain_decimal_mark(cell).or(self.decimal_mark);
        let plain = cell.trim_end_matches('%').chars().filter_map(|c| match c {
            _ if Some(c) == decimal_mark => Some('.'),
            '.' | ',' => None,
            _ => Some(c).filter(|&c| !is_grouping(c)),
        });
        // Adding zero makes -0 equal to 0 in every order.
        plain.collect::<String>().parse().ok().filter(|n: &f64| n.is_finite()).map(|n| n + 0.0)
    }
}

pub(super) fn is_number(cell: &str) -> bool {
    Notation::default().parse(cell).is_some()
}

fn is_grouping(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\'' | '’' | '_')
}

fn certain_decimal_mark(cell: &str) -> Option<char> {
    let at = cell.rfind(['.', ','])?;
    let mark = char::from(cell.as_bytes()[at]);
    let (before, after) = (cell[..at].trim_start_matches(['-', '+']), &cell[at + 1..]);
    let could_group = (1..=3).contains(&before.len())
        && !before.starts_with('0')
        && after.len() == 3
        && after.bytes().all(|byte| byte.is_ascii_digit());
    let has_digits = cell.contains(|c: char| c.is_ascii_digit());
    (has_digits && !could_group && !before.contains(mark)).then_some(mark)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_in_their_columns_notation() {
        let read = |cells: &[&str]| Notation::of(cells.iter().copied()).parse(cells[0]);
        assert_eq!(read(&["0,90"]), Some(0.9));
        assert_eq!(read(&["1,234", "900"]), Some(1234.0));
        assert_eq!(read(&["1,234", "0,5"]), Some(1.234));
        assert_eq!(read(&["1.234", "0,5"]), Some(1234.0));
        assert_eq!(read(&["1.234.567"]), Some(1_234_567.0));
        assert_eq!(read(&["1,234.5"]), Some(1234.5));
        assert_eq!(read(&["1\u{a0}234"]), Some(1234.0));
        assert_eq!(read(&["1.5E-3"]), Some(0.0015));
        assert_eq!(read(&["12 %"]), Some(12.0));
        for not_a_number in ["", "-", "e", "nan", "inf", "2026-01-02", "1e999"] {
            assert_eq!(read(&[not_a_number]), None, "{not_a_number}");
        }
    }
}
