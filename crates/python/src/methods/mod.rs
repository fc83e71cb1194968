//! The methods of `WordList`, by topic: their signatures and docstrings.

mod graphs;
mod judging;
mod making;
mod printing;
mod solving;
