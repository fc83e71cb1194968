//! The whole engine: a game's, and all that a first visit does not need.

mod own_list;
mod play;

use own_list::{BrowserFile, OwnList, ReadOptions};
use play::Engine;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use wordladder_wasm::{
    Failure,
    make::{self, Sheet, SheetRequest},
    new_game::{GameRequest, new_game},
    play::Game,
    reply,
    solve::{self, Answer, Question},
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
