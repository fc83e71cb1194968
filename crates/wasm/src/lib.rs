//! The engine of the web page: it puts the page's questions to the core.
//!
//! The library is plain Rust, and is tested on the host. The WebAssembly modules, which are its
//! border with JavaScript, are made from it in `modules/`.

mod failure;
pub mod learn;
mod lists;
pub mod make;
pub mod new_game;
mod notice;
mod parts;
pub mod play;
mod rung;
mod shown;
pub mod solve;
mod typed;
pub mod word_box;

use serde::Serialize;
use tsify::{Ts, Tsify};

pub use failure::Failure;
pub use lists::{ListSettings, Lists};
pub use notice::Notice;
pub use parts::with_parts;
pub use typed::given;

/// Answers a question in the form that JavaScript takes.
pub fn reply<T: Tsify + Serialize>(
    question: impl FnOnce() -> Result<T, Failure>,
) -> Result<Ts<T>, Failure> {
    Ok(with_parts(question)?.into_ts()?)
}
