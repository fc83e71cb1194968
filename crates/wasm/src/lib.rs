//! The core for JavaScript: the npm package's functions, and what the web page asks beside them.
//!
//! The library is plain Rust, and is tested on the host. The WebAssembly modules, which are its
//! border with JavaScript, are made from it in `modules/`.

mod failure;
pub mod ladders;
mod lists;
pub mod make;
mod notice;
mod options;
pub mod page;
mod parts;

pub use failure::Failure;
pub use lists::{ListSettings, Lists, builtin_words};
pub use notice::Notice;
pub use options::{Options, from_json, option_names, to_json};
pub use parts::with_parts;
