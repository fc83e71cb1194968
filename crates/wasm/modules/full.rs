//! The whole engine: a game's, and all that a first visit does not need.

mod own_list;
mod play;

use own_list::{BrowserFile, OwnList, ReadOptions};
use play::Engine;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use wordladder_wasm::{
    Failure,
    learn::{self, Lesson, Search},
    make::{self, Contents, Sheet, SheetRequest},
    new_game::{GameRequest, new_game},
    play::Game,
    reply,
    solve::{self, Answer, Meaning, Question},
    with_parts,
};

#[wasm_bindgen]
impl Engine {
    /// A new game.
    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&mut self, request: Ts<GameRequest>) -> Result<Ts<Game>, Failure> {
        reply(|| new_game(&mut self.lists, &request.to_rust()?))
    }

    /// The shortest ladders between two words.
    pub fn solve(&mut self, question: Ts<Question>) -> Result<Ts<Answer>, Failure> {
        reply(|| solve::solve(&mut self.lists, &question.to_rust()?))
    }

    /// What a word means.
    pub fn define(&self, word: &str, language: &str) -> Result<Ts<Meaning>, Failure> {
        reply(|| solve::define(word, language))
    }

    /// The course of one method's search.
    pub fn search(&mut self, lesson: Ts<Lesson>, method: &str) -> Result<Ts<Search>, Failure> {
        reply(|| learn::search(&mut self.lists, &lesson.to_rust()?, method))
    }

    /// The topics that puzzles can be drawn from.
    pub fn themes(&self) -> Result<Vec<String>, Failure> {
        with_parts(make::themes)
    }

    /// Puzzles as the text of a CSV file.
    pub fn csv(&self, contents: Ts<Contents>) -> Result<String, Failure> {
        make::csv(&contents.to_rust()?)
    }

    /// A run of puzzles.
    pub fn make(&mut self, request: Ts<SheetRequest>) -> Result<Ts<Sheet>, Failure> {
        reply(|| make::make(&mut self.lists, &request.to_rust()?))
    }

    /// Reads the user's list. Every later question is about that.
    #[wasm_bindgen(js_name = readOwnList)]
    pub fn read_own_list(
        &mut self,
        file: BrowserFile,
        options: Ts<ReadOptions>,
    ) -> Result<Ts<OwnList>, Failure> {
        reply(|| own_list::read(&mut self.lists, file, &options.to_rust()?))
    }
}
