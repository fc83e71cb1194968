//! A table of word data that is searched where it lies, so that opening one costs nothing.

use memchr::{memchr, memchr_iter, memrchr};

/// A row's first cell, and the rest of it.
type Row = (&'static str, &'static str);

/// The rest of a row that only takes the base's rows away.
const STRUCK_OUT: &str = "-";

/// A language's own rows, over those of the language that it stands on. Where both have rows with
/// the same first cell, its own count.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Table {
    own: Rows,
    base: Rows,
}

impl Table {
    pub(super) fn new(own: &'static [u8], base: &'static [u8]) -> Self {
        Self { own: Rows(own), base: Rows(base) }
    }

    /// Each row, in the order of their first cells.
    pub fn rows(self) -> impl Iterator<Item = Row> {
        let (mut own, mut base) = (self.own.rows().peekable(), self.base.rows().peekable());
        let merged = std::iter::from_fn(move || {
            base.next_if(|row| own.peek().is_none_or(|next| row.0 < next.0)).map(Some).or_else(
                || {
                    let row = own.next()?;
                    while base.next_if(|hidden| hidden.0 == row.0).is_some() {}
                    Some(Some(row).filter(|row| !self.strikes_out(row.1)))
                },
            )
        });
        merged.flatten()
    }

    /// The rest of each row that starts with `key`.
    pub fn all(self, key: &str) -> impl Iterator<Item = &'static str> {
        let is_own = self.base.0.is_empty() || self.own.all(key).next().is_some();
        let rows = if is_own { self.own } else { self.base };
        rows.all(key).filter(move |rest| !(is_own && self.strikes_out(rest)))
    }

    /// In a table that stands on no other, the same text is data, as it is for an ending.
    fn strikes_out(self, own: &str) -> bool {
        own == STRUCK_OUT && !self.base.0.is_empty()
    }

    pub fn get(self, key: &str) -> Option<&'static str> {
        self.all(key).next()
    }

    pub fn contains(self, key: &str) -> bool {
        self.get(key).is_some()
    }
}

/// Rows that end in a line feed, with tabs between their cells, sorted by their first cell.
#[derive(Clone, Copy, Debug, Default)]
struct Rows(&'static [u8]);

impl Rows {
    fn rows(self) -> impl Iterator<Item = Row> {
        let mut start = 0;
        let row = move |end| &self.0[std::mem::replace(&mut start, end + 1)..end];
        let rows = memchr_iter(b'\n', self.0).map(row);
        let rows = rows.filter_map(|row| str::from_utf8(row).ok());
        rows.map(|row| row.split_once('\t').unwrap_or((row, "")))
    }

    fn all(self, key: &str) -> impl Iterator<Item = &'static str> {
        let rows = Self(&self.0[self.first_from(key.as_bytes())..]).rows();
        rows.take_while(move |&(first, _)| first == key).map(|(_, rest)| rest)
    }

    /// The offset of the first row whose first cell is not below `key`.
    fn first_from(self, key: &[u8]) -> usize {
        // Both bounds are always at the start of a row, or at the table's end.
        let (mut low, mut high) = (0, self.0.len());
        while low < high {
            let middle = low.midpoint(high);
            let start = memrchr(b'\n', &self.0[low..middle]).map_or(low, |at| low + at + 1);
            let end = memchr(b'\n', &self.0[middle..high]).map_or(high, |at| middle + at);
            let row = &self.0[start..end];
            match &row[..memchr(b'\t', row).unwrap_or(row.len())] < key {
                true => low = high.min(end + 1),
                false => high = start,
            }
        }
        low
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_finds_what_a_scan_does() {
        let table = Table::new("a\t1\nab\t2\nab\t3\tx\nabc\nb\t\né\t4\n".as_bytes(), b"");
        for key in ["", "a", "aa", "ab", "abc", "abd", "b", "c", "é", "ê"] {
            let scanned = table.rows().filter(|row| row.0 == key).map(|row| row.1);
            assert_eq!(table.all(key).collect::<Vec<_>>(), scanned.collect::<Vec<_>>(), "{key}");
        }
        assert_eq!(table.all("ab").collect::<Vec<_>>(), ["2", "3\tx"]);
    }

    #[test]
    fn own_rows_replace_those_of_the_base() {
        let table = Table::new(b"b\t9\nc\t-\ne\t8\n", b"a\t1\nb\t2\nb\t3\nc\t4\nd\t5\n");
        let rows: Vec<_> = table.rows().collect();
        assert_eq!(rows, [("a", "1"), ("b", "9"), ("d", "5"), ("e", "8")]);
        let found = ["a", "b", "c", "d", "e"].map(|key| table.all(key).collect::<String>());
        assert_eq!(found, ["1", "9", "", "5", "8"]);
    }
}
