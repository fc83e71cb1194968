//! Files of pairs or of puzzles, read whole.

use super::{PairReader, Source};
use crate::{ChosenPair, Error, wording::counted};

/// A file of pairs is held whole, and this many take about a gigabyte.
const MAX_PAIRS: usize = 5_000_000;

impl ChosenPair {
    /// Reads typed pairs, or earlier output in JSON or CSV, with notes on what was passed over.
    /// A row that is not a pair is an error.
    pub fn read_all(source: Source) -> Result<(Vec<Self>, Vec<String>), Error> {
        let (mut reader, mut pairs, mut notes) =
            (PairReader::bounded(source)?, Vec::new(), Vec::new());
        while let Some(rows) = reader.read()? {
            notes.extend_from_slice(rows.notes());
            rows.try_for_each(|row| match row.ends.map(|ends| ends.map(str::parse)) {
                _ if pairs.len() == MAX_PAIRS => {
                    let limit = counted(MAX_PAIRS, "pair");
                    Err(Error::at(
                        row.line,
                        format!("the file is past the limit of {limit}: split it"),
                    ))
                }
                Some([Ok(from), Ok(to)]) => {
                    let (line, date) = (Some(row.line), row.date.map(Into::into));
                    pairs.push(Self { line, date, ..Self::new([from, to]) });
                    Ok(())
                }
                _ => Err(row.fault()),
            })?;
        }
        Ok((pairs, notes))
    }
}
