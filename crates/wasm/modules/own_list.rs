//! The engine, and the reader of word lists. The reader's tables of encodings are too large for a
//! first visit, so only those who bring a list fetch this module.

use std::io::{self, BufReader, Read};

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordladder_core::{ALL_LENGTHS, ListOptions, Source, WordList};
use wordladder_wasm::{Engine, Failure, given};

/// Each read of a file is a call into the browser, so reads are large.
const READ_BYTES: usize = 2 << 20;

/// How to read a file. What is empty is told from the file itself.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReadOptions {
    pub encoding: String,
    pub format: String,
    pub column: String,
    pub skip_capitalized: bool,
    /// Take the common words from the English list.
    pub english_common: bool,
}

/// What was read.
#[derive(Debug, Serialize, Tsify)]
pub struct OwnList {
    pub words: usize,
    pub lengths: Vec<usize>,
    pub summary: String,
    pub notes: Vec<String>,
}

/// Reads the user's list. Every later question of the engine is about that.
#[wasm_bindgen(js_name = readOwnList)]
pub fn read_own_list(
    engine: &mut Engine,
    file: BrowserFile,
    options: Ts<ReadOptions>,
) -> Result<Ts<OwnList>, Failure> {
    let (lists, asked) = (&mut engine.lists, options.to_rust()?);
    // First, so that a large file is not read twice for want of a section.
    let english = asked.english_common.then(|| lists.english(ALL_LENGTHS)).transpose()?;

    let mut options = ListOptions::default();
    options.format = given(&asked.format).map(str::parse).transpose()?;
    options.column = given(&asked.column).map(Into::into);
    options.skip_capitalized = asked.skip_capitalized;
    let (name, size) = (file.name(), file.size() as u64);
    let reader = BufReader::with_capacity(READ_BYTES, file);
    let source = Source::new(reader).file(&name, size).encoding(given(&asked.encoding))?;
    let (mut list, report) = WordList::read(source, &options)?;
    if let Some(english) = english {
        list = list.with_common_words(english);
    }

    let list = lists.own.insert(list);
    Ok(OwnList {
        words: list.len(),
        lengths: list.lengths().collect(),
        summary: report.summary(),
        notes: report.notes().to_vec(),
    }
    .into_ts()?)
}

#[wasm_bindgen]
extern "C" {
    /// A file that is read a piece at a time, so that it is never in memory whole.
    #[wasm_bindgen(
        typescript_type = "{ name: string; size: number; next(bytes: number): Uint8Array }"
    )]
    pub type BrowserFile;

    #[wasm_bindgen(method, getter)]
    fn name(this: &BrowserFile) -> String;

    #[wasm_bindgen(method, getter)]
    fn size(this: &BrowserFile) -> f64;

    #[wasm_bindgen(method, catch)]
    fn next(this: &BrowserFile, bytes: usize) -> Result<Uint8Array, JsValue>;
}

impl Read for BrowserFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let piece = self.next(buffer.len()).map_err(|_| {
            io::Error::other("the browser could not read the file: choose it again")
        })?;
        let count = piece.length() as usize;
        piece.copy_to(&mut buffer[..count]);
        Ok(count)
    }
}
