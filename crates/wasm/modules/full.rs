//! The whole engine: a game's, and all that a first visit does not need.

mod own_list;
mod play;

use std::io::BufReader;

use own_list::{BrowserFile, OwnList, ReadOptions};
use play::{answer, reply};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordladder_core::{ChainRequest, Lessons, Lexicon, Puzzle, PuzzleRequest, Source, Word};
use wordladder_wasm::{
    Failure, Notice, Options, from_json, ladders, make, option_names,
    page::{
        learn::{self, Lesson, Search},
        solution::{self, Answer, Meaning},
        word_box,
    },
    to_json,
};

#[wasm_bindgen]
pub fn solve(from: &str, to: &str, options: &str) -> Result<String, Failure> {
    answer(|lists| ladders::solve(lists, [from, to], Options::parse(options)?))
}

#[wasm_bindgen]
pub fn generate(options: &str) -> Result<String, Failure> {
    answer(|lists| Ok(to_json(&make::generate(lists, Options::parse(options)?)?)))
}

#[wasm_bindgen]
pub fn chain(options: &str) -> Result<String, Failure> {
    answer(|lists| Ok(to_json(&make::chain(lists, Options::parse(options)?)?)))
}

/// Checks rows before they are printed.
#[wasm_bindgen]
pub fn judge(rows: &str, options: &str) -> Result<String, Failure> {
    answer(|lists| {
        let rows: Vec<Puzzle> = from_json(rows)?;
        Ok(to_json(&make::judge(lists, &rows, Options::parse(options)?)?))
    })
}

/// Those of `generate` and of `chain`. Tests hold the package's types and the page's controls to them.
#[wasm_bindgen(js_name = optionNames)]
pub fn run_option_names() -> Vec<String> {
    [option_names::<PuzzleRequest>(), option_names::<ChainRequest>()].concat()
}

/// All that the page shows of a question's answer.
#[wasm_bindgen]
pub fn solution(options: &str) -> Result<Ts<Answer>, Failure> {
    reply(|lists| solution::solution(lists, Options::parse(options)?))
}

/// What a word means.
#[wasm_bindgen]
pub fn define(word: &str, language: &str) -> Result<Ts<Meaning>, Failure> {
    reply(|_| solution::define(word, language))
}

/// The course of one method's search.
#[wasm_bindgen]
pub fn search(lesson: Ts<Lesson>, method: &str) -> Result<Ts<Search>, Failure> {
    reply(|lists| learn::search(lists, &lesson.to_rust()?, method))
}

/// The topics that puzzles can be drawn from.
#[wasm_bindgen]
pub fn themes(language: &str) -> Result<Vec<String>, Failure> {
    answer(|_| Ok(language.parse::<Lexicon>()?.themes()?.map(Into::into).collect()))
}

/// Each lesson's name, and what it adds.
#[derive(Serialize, Tsify)]
pub struct Syllabus(Vec<(String, String)>);

#[wasm_bindgen]
pub fn lessons(name: &str) -> Result<Ts<Syllabus>, Failure> {
    reply(|_| {
        let lessons = Lessons::builtin(name)?;
        Ok(Syllabus(lessons.iter().map(|(name, adds)| (name.into(), adds.into())).collect()))
    })
}

#[derive(Serialize, Tsify)]
pub struct TypedWords {
    words: Vec<String>,
    notes: Vec<Notice>,
}

/// The words of a box.
#[wasm_bindgen(js_name = readWords)]
pub fn read_words(text: &str) -> Result<Ts<TypedWords>, Failure> {
    reply(|_| {
        let (words, note) = word_box::read(text)?;
        let words = words.iter().map(Word::to_string).collect();
        Ok(TypedWords { words, notes: note.iter().map(Notice::from).collect() })
    })
}

/// The puzzles of a box, judged.
#[wasm_bindgen(js_name = readLadders)]
pub fn read_ladders(text: &str, options: &str) -> Result<String, Failure> {
    answer(|lists| {
        let mut given = make::read(Source::new(text.as_bytes()))?;
        let judged = make::judge(lists, &given.rows, Options::parse(options)?)?;
        given.notes.extend(judged.notes);
        Ok(to_json(&make::Made { rows: judged.rows, ..given }))
    })
}

/// The rows of a file of puzzles.
#[wasm_bindgen(js_name = readPuzzles)]
pub fn read_puzzles(file: BrowserFile) -> Result<String, Failure> {
    let (name, size) = (file.name(), file.size() as u64);
    let source = Source::new(BufReader::new(file)).file(&name, size);
    answer(|_| Ok(to_json(&make::read(source)?)))
}

/// Reads the user's list. Every later question is about that.
#[wasm_bindgen(js_name = readOwnList)]
pub fn read_own_list(file: BrowserFile, options: Ts<ReadOptions>) -> Result<Ts<OwnList>, Failure> {
    reply(|lists| own_list::read(lists, file, &options.to_rust()?))
}
