//! Puzzles that the user gave: pairs to complete, and ladders to take as they are written.

mod pairs;
mod stale;
mod written;
