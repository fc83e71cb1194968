//! A user's clues: a table, JSON, or an export of flashcards.

mod flashcards;
mod found;
mod html;
mod table;

use found::Found;

use super::{cells::is_blank, chunks::Chunk, headings, json, source::Source};
use crate::{Clues, Error, Note};

impl Clues {
    /// Reads a table of word and clue, JSON or flashcards, with a note for each row that was
    /// skipped. A word may have several clues. One that holds its own word, or refers to a
    /// crossword's grid, gives way to the next.
    ///
    /// ```
    /// # use wordladder_core::{Clues, Source};
    /// let table = "mot;indice\nchat;\"Il miaule; il ronronne\"\nchar;\n";
    /// let (clues, notes) = Clues::read(Source::new(table.as_bytes()))?;
    /// assert_eq!(clues.as_slice(), [("chat".parse()?, "Il miaule; il ronronne".to_owned())]);
    /// assert_eq!(notes[0].to_string(), "line 3: “char” has no clue, so the row was skipped");
    /// # Ok::<(), wordladder_core::Error>(())
    /// ```
    pub fn read(source: Source) -> Result<(Self, Vec<Note>), Error> {
        let text = source.chunks()?.rest()?;
        let (text, mut found) = (Chunk::whole(&text), Found::default());
        let mut body = text.next_row();
        while let Some((_, rest)) = body.split_line().filter(|(line, _)| line.starts_with("//")) {
            body = rest.next_row();
        }
        let body = body.from(body.offset_of(body.text.trim_start_matches(is_blank)));
        match flashcards::Export::of(text.without_last_fence()) {
            Some(export) => export.read(&mut found)?,
            None if json::starts(body.text) => read_json(body, &mut found)?,
            None => table::read(text, &mut found)?,
        }
        found.finish()
    }
}

/// Rows are objects that name a word and a clue, arrays that start with the word, or objects from
/// word to clue. Wherever one clue can stand, so can an array of them.
fn read_json(document: Chunk, found: &mut Found) -> Result<(), Error> {
    for (line, row) in json::rows(document, |_| false)? {
        let members = json::members(row);
        let keys = headings::all_plain(members.iter().map(|(key, _)| &**key));
        let mut rest = Chunk { text: row, first_line: line, ..document };
        let mut add = |word: &str, clues: &str| {
            rest = rest.from(rest.offset_of(clues));
            let items = json::members(clues).into_iter().map(|(_, item)| item);
            let clues = if clues.starts_with('[') { items.collect() } else { vec![clues] };
            for clue in clues {
                found.add(rest.first_line, word.trim(), &json::text(clue).unwrap_or_default());
            }
        };
        let word = |at: usize| json::text(members[at].1).unwrap_or_default();
        match (headings::find_word_and_clue(&keys), &members[..]) {
            (_, [_, clues @ ..]) if row.starts_with('[') => {
                clues.iter().for_each(|(_, clues)| add(&word(0), clues));
            }
            // A table from word to clue may have clues for `word` and for `clue`.
            ([Some(at), Some(clue)], _) if !word(at).trim().contains(' ') || keys.len() == 2 => {
                add(&word(at), members[clue].1);
            }
            (_, [(_, inner)]) if inner.starts_with('{') => {
                json::members(inner).iter().for_each(|(word, clues)| add(word, clues));
            }
            _ if line == document.first_line && document.text.starts_with(row) => {
                members.iter().for_each(|(word, clues)| add(word, clues));
            }
            ([None, None], [(word, clues)]) => add(word, clues),
            _ => {
                let cause =
                    r#"this row needs a word and its clue, as in {"word":"cat","clue":"It purrs"}"#;
                return Err(Error::at(line, cause));
            }
        }
    }
    Ok(())
}
