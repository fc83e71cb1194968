//! Reads the user's own list from a file of the browser's.

use std::io::{self, BufReader, Read};

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use wordladder_core::{ALL_LENGTHS, Lexicon, ListOptions, ListRecipe, Source, WordList};
use wordladder_wasm::{
    Failure, Lists, Notice, builtin_words,
    page::{given, word_box},
    with_parts,
};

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
#[serde(rename_all = "camelCase")]
pub struct OwnList {
    pub words: usize,
    pub lengths: Vec<usize>,
    pub summary: String,
    pub notes: Vec<Notice>,
    /// Tells this list from others, in an address.
    pub fingerprint: String,
    /// The words, where they are few enough to be a class's spelling words.
    pub few_words: Vec<String>,
    /// Some of the words, for the user to see whether the file was read as it was meant.
    pub sample: Vec<String>,
}

pub fn read(lists: &mut Lists, file: BrowserFile, asked: &ReadOptions) -> Result<OwnList, Failure> {
    // First, so that a large file is not read twice for want of a part.
    let english = with_parts(|| english(asked.english_common))?;

    let mut options = ListOptions::default();
    options.format = given(&asked.format).map(str::parse).transpose()?;
    options.column = given(&asked.column).map(Into::into);
    options.skip_capitalized = asked.skip_capitalized;
    let (name, size) = (file.name(), file.size() as u64);
    let mut file = Fingerprinted { file, hash: FNV_BASIS };
    let source = Source::new(BufReader::with_capacity(READ_BYTES, &mut file));
    let source = source.file(&name, size).encoding(given(&asked.encoding))?;
    let (list, report) = WordList::read(source, &options)?;

    let list = lists.own.insert(with_parts(|| Ok(ListRecipe::default().make([list], english)?))?);
    let ReadOptions { encoding, format, column, skip_capitalized, english_common } = asked;
    file.mix(
        format!("{encoding},{format},{column},{skip_capitalized},{english_common}").as_bytes(),
    );
    let few = (list.len() <= word_box::MAX_WORDS).then(|| list.words(ALL_LENGTHS));
    Ok(OwnList {
        fingerprint: format!("{:08x}", file.hash),
        few_words: few.into_iter().flatten().map(|(word, _)| word.to_string()).collect(),
        sample: sample(list),
        words: list.len(),
        lengths: list.lengths().collect(),
        summary: report.summary(),
        notes: report.advice().iter().map(Notice::from).collect(),
    })
}

fn sample(list: &WordList) -> Vec<String> {
    const SHOWN: usize = 12;
    const LOOKED_AT: usize = 2000;
    let of_length = |length| list.words(length..=length).take(LOOKED_AT);
    let words: Vec<_> = list.lengths().flat_map(of_length).collect();
    let shown = SHOWN.min(words.len());
    (0..shown).map(|at| list.shown(&words[at * words.len() / shown].0)).collect()
}

/// The English words where they are wanted, and the tables that any list is marked with.
fn english(is_wanted: bool) -> Result<Option<WordList>, Failure> {
    for part in ["coarse", "unfit"] {
        Lexicon::default().look_for_part(part);
    }
    Ok(is_wanted.then(|| builtin_words(&ListRecipe::default(), ALL_LENGTHS)).transpose()?)
}

#[wasm_bindgen]
extern "C" {
    /// A file that is read a piece at a time, so that it is never in memory whole.
    #[wasm_bindgen(
        typescript_type = "{ name: string; size: number; next(bytes: number): Uint8Array }"
    )]
    pub type BrowserFile;

    #[wasm_bindgen(method, getter)]
    pub fn name(this: &BrowserFile) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn size(this: &BrowserFile) -> f64;

    #[wasm_bindgen(method, catch)]
    fn next(this: &BrowserFile, bytes: usize) -> Result<Uint8Array, JsValue>;
}

const FNV_BASIS: u32 = 0x811c_9dc5;
const FNV_PRIME: u32 = 0x0100_0193;

/// Hashes what is read with FNV-1a. Addresses hold the result, so it must never change.
struct Fingerprinted {
    file: BrowserFile,
    hash: u32,
}

impl Fingerprinted {
    fn mix(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.hash = (self.hash ^ u32::from(byte)).wrapping_mul(FNV_PRIME);
        }
    }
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

impl Read for Fingerprinted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        self.mix(&buffer[..count]);
        Ok(count)
    }
}
