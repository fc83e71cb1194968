//! A JSON array of words, or an object from word to number, read as a stream.

use std::{fmt, io};

use serde::de::{DeserializeSeed, Deserializer, Error as _, MapAccess, SeqAccess, Visitor};

use super::{entries::Entries, number::Notation};
use crate::{
    Error,
    format::source::{Chunks, from_io},
    list::NO_SCORE,
};

const MAX_DEPTH: usize = 128;
const SHAPES: &str = "a JSON list is an array of words, or an object from word to number";

/// `start` is the text from the first bracket, on `first_line`, to the end of its chunk.
pub(super) fn read(
    start: String,
    first_line: u64,
    rest: Chunks,
    entries: &mut Entries,
) -> Result<(), Error> {
    let stream = Stream { pending: io::Cursor::new(start.into_bytes()), rest };
    let mut json = serde_json::Deserializer::from_reader(io::BufReader::new(stream));
    json.deserialize_any(List(entries)).and_then(|()| json.end()).map_err(|error| {
        if error.is_io() {
            return from_io(error.into());
        }
        let (line, text) = (first_line + error.line().saturating_sub(1) as u64, error.to_string());
        match text.rsplit_once(" at line ").map_or(text.as_str(), |(cause, _)| cause) {
            "recursion limit exceeded" => Error::at(
                line,
                format!("JSON is nested past the limit of {MAX_DEPTH} levels: {SHAPES}"),
            ),
            cause => Error::at(line, format!("{cause}: {SHAPES}")),
        }
    })
}

struct Stream<'a> {
    pending: io::Cursor<Vec<u8>>,
    rest: Chunks<'a>,
}

impl io::Read for Stream<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.pending.position() == self.pending.get_ref().len() as u64
            && let Some(chunk) = self.rest.next().map_err(io::Error::other)?
        {
            self.pending = io::Cursor::new(chunk.text.into());
        }
        self.pending.read(buffer)
    }
}

struct List<'a, 'o>(&'a mut Entries<'o>);

impl<'de> Visitor<'de> for List<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element_seed(AnyItem)? {
            match item {
                Item::Text(text) => self.0.add(text.trim(), None),
                Item::Null => {}
                _ => return Err(A::Error::custom("an item is not a string")),
            }
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while let Some(word) = items.next_key::<String>()? {
            let score = match items.next_value_seed(AnyItem)? {
                Item::Number(score) => Some(score + 0.0),
                Item::Null => Some(NO_SCORE),
                Item::Text(text) => text
                    .parse()
                    .ok()
                    .filter(|n: &f64| n.is_finite())
                    .or_else(|| Notation::default().parse(&text)),
                Item::Other => None,
            };
            self.0.add(
                word.trim(),
                Some(score.ok_or_else(|| A::Error::custom("a value is not a number"))?),
            );
        }
        Ok(())
    }
}

enum Item {
    Text(String),
    Number(f64),
    Null,
    Other,
}

/// Walks nested values without storing them, so that their depth is what gets reported.
struct AnyItem;

impl<'de> DeserializeSeed<'de> for AnyItem {
    type Value = Item;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Item, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for AnyItem {
    type Value = Item;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a word or a number")
    }

    fn visit_str<E>(self, text: &str) -> Result<Item, E> {
        Ok(Item::Text(text.into()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Item, E> {
        Ok(Item::Number(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Item, E> {
        Ok(Item::Number(number as f64))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Item, E> {
        Ok(Item::Number(number as f64))
    }

    fn visit_unit<E>(self) -> Result<Item, E> {
        Ok(Item::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Item, A::Error> {
        while items.next_element_seed(Self)?.is_some() {}
        Ok(Item::Other)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut items: A) -> Result<Item, A::Error> {
        while items.next_entry_seed(Self, Self)?.is_some() {}
        Ok(Item::Other)
    }
}
