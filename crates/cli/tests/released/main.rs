//! What release 0.1.0 promised: its programs still compile, its requests give the same values, and
//! its files open. `README.md` in this folder says how the sample was made.

mod api;
mod behaviour;
mod outputs;
