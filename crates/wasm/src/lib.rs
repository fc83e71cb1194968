//! The engine of the web page: it puts the page's questions to the core.
//!
//! This file is the border with JavaScript. The other files are plain Rust, and are tested on the
//! host. The WebAssembly modules are made from it in `modules/`.

mod draw;
mod failure;
mod hint;
mod lists;
mod make;
mod play;
mod rung;
mod solve;
mod typed;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordladder_core::WORD_DATA_VERSION;

pub use failure::Failure;
use hint::Hint;
pub use lists::Lists;
use make::{Sheet, SheetRequest};
use play::{Board, Game, Turn};
use solve::{Answer, Question};
pub use typed::given;

/// Holds the word lists, and answers questions about them. Methods throw a [`Failure`].
#[wasm_bindgen]
pub struct Engine {
    #[wasm_bindgen(skip)]
    pub lists: Lists,
}

#[wasm_bindgen]
impl Engine {
    /// `english_lengths` are the word lengths for which the page has a section to fetch.
    #[wasm_bindgen(constructor)]
    pub fn new(english_lengths: Vec<usize>) -> Self {
        Self { lists: Lists::new(english_lengths) }
    }

    /// Takes a section of the English list, as the `sections` example wrote it.
    #[wasm_bindgen(js_name = addSection)]
    pub fn add_section(&mut self, length: usize, packed: &[u8]) -> Result<(), Failure> {
        self.lists.add_section(length, packed)
    }

    /// A new game.
    pub fn draw(
        &mut self,
        length: usize,
        difficulty: &str,
        seed: &str,
    ) -> Result<Ts<Game>, Failure> {
        reply(draw::draw(&mut self.lists, length, difficulty, seed))
    }

    /// Starts a game, or takes up a saved one.
    pub fn open(&mut self, game: Ts<Game>) -> Result<Ts<Board>, Failure> {
        reply(play::open(&mut self.lists, &game.to_rust()?))
    }

    /// Plays what the player typed.
    pub fn play(&mut self, game: Ts<Game>, typed: &str) -> Result<Ts<Turn>, Failure> {
        reply(play::turn(&mut self.lists, &game.to_rust()?, typed))
    }

    /// The way on from the player's last word.
    pub fn hint(&mut self, game: Ts<Game>) -> Result<Ts<Hint>, Failure> {
        reply(hint::hint(&mut self.lists, &game.to_rust()?))
    }

    /// The shortest ladders between two words.
    pub fn solve(&mut self, question: Ts<Question>) -> Result<Ts<Answer>, Failure> {
        reply(solve::solve(&mut self.lists, &question.to_rust()?))
    }

    /// A run of puzzles.
    pub fn make(&mut self, request: Ts<SheetRequest>) -> Result<Ts<Sheet>, Failure> {
        reply(make::make(&mut self.lists, &request.to_rust()?))
    }

    /// The version of the English word data.
    #[wasm_bindgen(js_name = wordDataVersion)]
    pub fn word_data_version(&self) -> String {
        WORD_DATA_VERSION.into()
    }
}

fn reply<T: Tsify + Serialize>(result: Result<T, Failure>) -> Result<Ts<T>, Failure> {
    Ok(result?.into_ts()?)
}
