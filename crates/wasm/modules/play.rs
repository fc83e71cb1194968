//! The engine of a game, and no more: this module is what a first visit fetches.

use tsify::Ts;
use wasm_bindgen::prelude::*;
use wordladder_core::WORD_DATA_VERSION;
use wordladder_wasm::{
    Failure, Lists,
    play::{self, Board, Clues, Game, Hint, Turn},
    reply, with_parts,
};

/// Holds the word lists, and answers questions about them. Methods throw a [`Failure`].
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    pub(crate) lists: Lists,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts a game, or takes up a saved one.
    pub fn open(&mut self, game: Ts<Game>) -> Result<Ts<Board>, Failure> {
        reply(|| play::open(&mut self.lists, &game.to_rust()?))
    }

    /// Plays what the player typed.
    pub fn play(&mut self, game: Ts<Game>, typed: &str) -> Result<Ts<Turn>, Failure> {
        reply(|| play::turn(&mut self.lists, &game.to_rust()?, typed))
    }

    /// The way on from the player's last word.
    pub fn hint(&mut self, game: Ts<Game>) -> Result<Ts<Hint>, Failure> {
        reply(|| play::hint(&mut self.lists, &game.to_rust()?))
    }

    /// The clues of the rungs ahead.
    pub fn clues(&mut self, game: Ts<Game>) -> Result<Ts<Clues>, Failure> {
        reply(|| play::clues(&mut self.lists, &game.to_rust()?))
    }

    /// The caption of a linked pair.
    pub fn caption(&self, from: &str, to: &str) -> Result<Option<String>, Failure> {
        with_parts(|| play::caption(from, to))
    }

    /// The version of the word data.
    #[wasm_bindgen(js_name = wordDataVersion)]
    pub fn word_data_version(&self) -> String {
        WORD_DATA_VERSION.into()
    }
}
