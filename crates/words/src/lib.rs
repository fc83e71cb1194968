//! The word data of wordladder, embedded. Use it through `Lexicon` in `wordladder-core`: the
//! layout here serves that crate alone, and may change with any release.
//!
//! Each folder of `data` is a language, which `build.rs` packs into one run of bytes with named
//! parts. Nothing is parsed at start-up, so a part costs no time or memory until it is read.

#![forbid(unsafe_code)]
#![no_std]

use core::ops::Range;

/// The packed folder of one language.
#[doc(hidden)]
#[derive(Debug)]
pub struct Language {
    /// The folder's name, such as `en`.
    pub code: &'static str,
    /// The language that it stands on. That has the parts which this one lacks, and the rows too.
    pub base: Option<&'static str>,
    /// How many words are common.
    pub common: u32,
    /// How many words have a rank: the common ones, and then the known ones.
    pub ranked: u32,
    /// Where each part lies in `bytes`.
    pub parts: &'static [(&'static str, Range<usize>)],
    /// Where the language's feature is off, this ends after the few small parts.
    pub bytes: &'static [u8],
}

/// Names the word data of every language together.
pub const VERSION: &str = env!("WORD_DATA_VERSION");

/// Every language, in the order of its code.
#[doc(hidden)]
pub static LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
