//! What the pages say: the puzzles, checked and numbered, and the sentences that go with them.

pub mod entry;
pub mod instructions;
pub mod job;
pub mod rung;
pub mod steps;
pub mod wording;
