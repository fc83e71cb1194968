//! The exit codes.

/// What a command that ran to its end has to say.
#[derive(Clone, Copy)]
pub enum Exit {
    Yes = 0,
    No = 1,
    Trouble = 2,
}
