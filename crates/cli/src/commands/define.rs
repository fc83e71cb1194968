use std::io::Write;

use anyhow::Result;
use serde::Serialize;
use wordladder_core::{Definition, Lexicon, Word};

use crate::{
    Exit,
    args::{self, TextOrJson},
    output::Out,
};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  wordladder define taal chines")]
pub struct Args {
    #[arg(required = true, value_name = "WORD")]
    words: Vec<Word>,

    /// The language of the words [default: en]
    #[arg(long, value_name = "CODE", value_parser = args::language())]
    language: Option<Lexicon>,

    #[arg(long, default_value = "text")]
    format: TextOrJson,
}

#[derive(Serialize)]
struct Row<'a> {
    word: &'a Word,
    definition: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    base: Option<&'a str>,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Exit> {
    let (lexicon, mut exit) = (args.language.clone().unwrap_or_default(), Exit::Yes);
    for word in &args.words {
        let definition @ Definition { text, base, .. } = lexicon.define(word)?;
        match args.format {
            TextOrJson::Json => out.json(&Row { word, definition: text, base })?,
            TextOrJson::Text => writeln!(out, "{}", line(word, definition))?,
        }
        if text.is_none() {
            exit = Exit::No;
        }
    }
    Ok(exit)
}

pub fn line(word: &Word, definition: Definition) -> String {
    let base = definition.base.map(|base| format!(" (a form of {base})")).unwrap_or_default();
    format!("{word}{base}: {}", definition.text.unwrap_or("no definition is known"))
}
