//! The methods of `WordList`, by topic: their signatures and docstrings.

// Keyword arguments are Python's way to take options.
#![expect(clippy::too_many_arguments)]

mod graphs;
mod judging;
mod making;
mod printing;
mod solving;
