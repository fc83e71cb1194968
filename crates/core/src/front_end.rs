//! What only a front end needs: notes in its own words, streams of pairs, pasted cases, pictures,
//! traces, and the rows that the command writes.

pub use crate::{
    classic::Run,
    format::{Case, Cases, PairReader, PairRow, PairRows, typed_entries},
    note::{Action, Remedy, Setting, Vocabulary},
    puzzle::{CheckRow, Field, PuzzleRules, split_ladder},
    question::{Alternatives, AnswerRow},
    search::{Batch, BatchAnswer, BatchAnswers, BatchWord, Picture, PictureWord},
    trace::{Level, Side, Trace},
    work::Watch,
};
