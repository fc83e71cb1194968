use std::io::Write;

use anyhow::Result;
use wordladder_core::Lexicon;

use crate::{Exit, output::Out};

const OWN: &str = concat!(
    "wordladder's own code is under the MIT or the Apache-2.0 licence, as you choose.\n\n",
    include_str!("../../LICENSE-MIT"),
    "\n",
    include_str!("../../LICENSE-APACHE"),
);

/// Written by `scripts/update_notices.py`.
const LIBRARIES: &str = include_str!("../../LICENSE-LIBRARIES");

pub fn run(out: &mut Out) -> Result<Exit> {
    out.write_all(notices().as_bytes())?;
    Ok(Exit::Yes)
}

/// The notices of the code, the word data, the font and the linked libraries.
pub fn notices() -> String {
    let mut all = String::new();
    let mut section = |title: &str, text: &str| {
        let rule = "=".repeat(80);
        all += &format!("{rule}\n{title}\n{rule}\n\n{}\n\n", text.trim_end());
    };
    section("wordladder", OWN);
    for lexicon in Lexicon::all() {
        if let Some(notices) = lexicon.notices() {
            section(&format!("The {} word data", lexicon.name()), notices);
        }
    }
    section("The fonts of printed pages", wordladder_render::FONT_LICENCE);
    section("Linked libraries", LIBRARIES);
    all
}
