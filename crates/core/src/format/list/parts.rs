//! Reads a large list of a word a line on several cores.

use super::{entries::Entries, lines::Form};
use crate::{
    Work,
    format::{chunks::Chunks, part::Part},
};

impl Entries<'_> {
    /// Reads the `rest` of the file, or else nothing, and says which. A part does not know its lines'
    /// numbers, so a file that needs a note or an error is left to be read in order.
    pub fn read_in_parts(&mut self, rest: &Part) -> bool {
        let work = Work::default().threads(self.options.threads);
        let parts = rest.split(work);
        if parts.len() < 2 || !self.has_word || self.is_short {
            return false;
        }
        let read = |(): &mut (), index: usize| {
            let chunks = Chunks::new(Box::new(parts[index].clone()), false, false);
            let mut entries = self.for_part();
            Form::Lines.read_all(chunks, &mut entries).map(|()| entries)
        };
        let is_quiet = |part: &Self| part.loss.is_none() && part.report.advice.is_empty();
        match work.map(parts.len(), || (), read) {
            Ok(parts) if parts.iter().all(is_quiet) => {
                parts.into_iter().for_each(|part| self.append(part));
                true
            }
            _ => false,
        }
    }
}
