//! A table of word data that is searched where it lies, so that opening one costs nothing.

use memchr::{memchr, memrchr};

/// Rows that end in a line feed, with tabs between their cells, sorted by their first cell.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Table(pub(super) &'static [u8]);

impl Table {
    /// Each row's first cell, and the rest of it.
    pub fn rows(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let rows = self.0.split(|&byte| byte == b'\n').filter(|row| !row.is_empty());
        let rows = rows.filter_map(|row| str::from_utf8(row).ok());
        rows.map(|row| row.split_once('\t').unwrap_or((row, "")))
    }

    /// The rest of each row that starts with `key`.
    pub fn all(self, key: &str) -> impl Iterator<Item = &'static str> {
        let rows = Self(&self.0[self.first_from(key.as_bytes())..]).rows();
        rows.take_while(move |&(first, _)| first == key).map(|(_, rest)| rest)
    }

    pub fn get(self, key: &str) -> Option<&'static str> {
        self.all(key).next()
    }

    pub fn contains(self, key: &str) -> bool {
        self.get(key).is_some()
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
        let table = Table("a\t1\nab\t2\nab\t3\tx\nabc\nb\t\né\t4\n".as_bytes());
        for key in ["", "a", "aa", "ab", "abc", "abd", "b", "c", "é", "ê"] {
            let scanned = table.rows().filter(|row| row.0 == key).map(|row| row.1);
            assert_eq!(table.all(key).collect::<Vec<_>>(), scanned.collect::<Vec<_>>(), "{key}");
        }
        assert_eq!(table.all("ab").collect::<Vec<_>>(), ["2", "3\tx"]);
    }
}
