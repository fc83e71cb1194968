//! Tells one list from another in a few letters, so that a stored par is not judged by the wrong one.

use super::WordList;
use crate::Lengths;

/// With no vowel and no digit, neither a reader nor a spreadsheet takes it for anything else.
const LETTERS: &[u8; 16] = b"bcdfghjklmnpqrst";

impl WordList {
    /// It depends on the words of these lengths alone, and not on their order. Stored files hold
    /// it, so it can never change.
    pub(crate) fn fingerprint(&self, lengths: Lengths) -> String {
        let (mut text, mut sum) = (String::new(), 0u64);
        let wanted = self.lengths().filter(|length| lengths.contains(length));
        for id in wanted.flat_map(|length| self.ids_of_length(length)) {
            text.clear();
            self.write(id, &mut text);
            // FNV-1a, with its weak low bits stirred.
            let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325, step);
            sum = sum.wrapping_add((hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32);
        }
        (0..8).map(|at| char::from(LETTERS[(sum >> (4 * at)) as usize % 16])).collect()
    }
}
