//! Judges a player's or a model's answer.

mod answer;
mod check;
mod row;
mod score;

pub use answer::split_ladder;
pub use check::{Fault, FaultKind, Judge, Valid};
pub use row::CheckRow;
pub use score::Score;
