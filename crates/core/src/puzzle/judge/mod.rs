//! Judges a player's or a model's answer.

mod answer;
mod check;
mod score;

pub use answer::split_ladder;
pub use check::{Fault, FaultKind, Judge, Valid};
pub use score::Score;
