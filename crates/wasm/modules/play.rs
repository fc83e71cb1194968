//! The engine of a game, and no more: this module is what a first visit fetches. Options and rows
//! cross as JSON, and each function throws a [`Failure`].

use std::cell::RefCell;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordladder_core::{WORD_DATA_VERSION, Word};
use wordladder_wasm::{
    Failure, Lists, Options, from_json, ladders,
    page::play::{self, Board, Clues, Game, Hint, Turn},
};

thread_local! {
    static LISTS: RefCell<Lists> = RefCell::default();
}

pub(crate) fn answer<T>(
    question: impl FnOnce(&mut Lists) -> Result<T, Failure>,
) -> Result<T, Failure> {
    LISTS.with_borrow_mut(|lists| lists.answer(question))
}

/// Answers in the form of a JavaScript value.
pub(crate) fn reply<T: Tsify + Serialize>(
    question: impl FnOnce(&mut Lists) -> Result<T, Failure>,
) -> Result<Ts<T>, Failure> {
    Ok(answer(question)?.into_ts()?)
}

/// Takes the array that a failure asked for. Returns any note on what is no word.
#[wasm_bindgen(js_name = giveList)]
pub fn give_list(id: u32, words: &str) -> Result<Option<String>, Failure> {
    answer(|lists| Ok(lists.give(id, from_json(words)?)))
}

#[wasm_bindgen]
pub fn check(ladder: &str, options: &str) -> Result<String, Failure> {
    let ladder: Vec<Word> = from_json(ladder)?;
    answer(|lists| ladders::check(lists, &ladder, Options::parse(options)?))
}

#[wasm_bindgen]
pub fn hint(played: &str, to: &str, options: &str) -> Result<String, Failure> {
    let played: Vec<Word> = from_json(played)?;
    answer(|lists| ladders::hint(lists, &played, &to.parse()?, Options::parse(options)?))
}

/// Starts a game of the page's, or takes up a saved one.
#[wasm_bindgen(js_name = openGame)]
pub fn open_game(game: Ts<Game>) -> Result<Ts<Board>, Failure> {
    reply(|lists| play::open(lists, &game.to_rust()?))
}

/// Plays what the player typed.
#[wasm_bindgen(js_name = playTurn)]
pub fn play_turn(game: Ts<Game>, typed: &str) -> Result<Ts<Turn>, Failure> {
    reply(|lists| play::turn(lists, &game.to_rust()?, typed))
}

/// The way on from the player's last word.
#[wasm_bindgen(js_name = wayOn)]
pub fn way_on(game: Ts<Game>) -> Result<Ts<Hint>, Failure> {
    reply(|lists| play::hint(lists, &game.to_rust()?))
}

/// The clues of the rungs ahead.
#[wasm_bindgen]
pub fn clues(game: Ts<Game>, style: &str) -> Result<Ts<Clues>, Failure> {
    reply(|lists| play::clues(lists, &game.to_rust()?, style.parse()?))
}

/// The caption of a linked pair.
#[wasm_bindgen]
pub fn caption(from: &str, to: &str) -> Result<Option<String>, Failure> {
    answer(|_| play::caption(from, to))
}

#[wasm_bindgen(js_name = wordDataVersion)]
pub fn word_data_version() -> String {
    WORD_DATA_VERSION.into()
}
