//! Gathers the clues of a file, and leaves out those that no ladder can use.

use hashbrown::HashSet;

use super::html::{has_html, without_html};
use crate::{
    Clues, Error, Note, Word,
    format::typed::after_marker,
    wording::{counted, quote},
};

/// Further skipped rows are only counted.
const MAX_NOTES: usize = 10;

#[derive(Default)]
pub(super) struct Found {
    pub notes: Vec<Note>,
    /// What the file declares, if anything.
    pub is_html: Option<bool>,
    clues: Vec<(Word, String)>,
    /// With their lines and faults. Each is worth a note only if its word gets no other clue.
    unusable: Vec<(Word, u64, &'static str)>,
    skipped: usize,
}

impl Found {
    /// Returns whether the `word` is one.
    pub fn add(&mut self, line: u64, word: &str, clue: &str) -> bool {
        let [word, clue] = [word, clue].map(|text| match self.is_html.unwrap_or(has_html(text)) {
            true => without_html(text),
            false => text.trim().into(),
        });
        let word = after_marker(&word).unwrap_or(&word);
        let parsed = word.parse::<Word>();
        let is_word = parsed.is_ok();
        match parsed {
            Err(_) if word.is_empty() => self.skip(line, format!("{} has no word", quote(&clue))),
            Err(_) => self.skip(line, format!("{} is not one word", quote(word))),
            Ok(_) if clue.is_empty() => self.skip(line, format!("{} has no clue", quote(word))),
            Ok(word) if holds(&clue, &word) => self.unusable.push((word, line, "holds that word")),
            Ok(word) if refers_to_grid(&clue) => {
                self.unusable.push((word, line, "refers to a crossword's grid"));
            }
            Ok(word) => self.clues.push((word, clue)),
        }
        is_word
    }

    fn skip(&mut self, line: u64, fault: String) {
        self.skipped += 1;
        let note = || Note::new(format!("{fault}, so the row was skipped")).at(line);
        self.notes.extend((self.skipped <= MAX_NOTES).then(note));
    }

    pub fn finish(mut self) -> Result<(Clues, Vec<Note>), Error> {
        if self.clues.is_empty() && self.unusable.is_empty() {
            return Err(no_clues());
        }
        let (mut clues, mut seen) = (std::mem::take(&mut self.clues), HashSet::new());
        clues.retain(|clue| seen.insert(clue.clone()));
        let mut settled: HashSet<Word> = seen.into_iter().map(|(word, _)| word).collect();
        for (word, line, fault) in std::mem::take(&mut self.unusable) {
            if settled.insert(word.clone()) {
                self.skip(line, format!("the clue for {} {fault}", quote(&word)));
            }
        }
        if self.skipped > MAX_NOTES {
            let rows = counted(self.skipped, "row");
            self.notes.push(Note::new(format!("in all, {rows} were skipped")));
        }
        Ok((clues.into_iter().collect(), self.notes))
    }
}

pub(super) fn no_clues() -> Error {
    Error::refused(
        "the file has no clues: put a word and its clue on each row, as in “cat,It purrs”",
    )
}

/// Whether the clue has the word, or its plural. `is` gives nothing away about `I`.
fn holds(clue: &str, word: &Word) -> bool {
    let parts = clue.split(|c: char| {
        c.is_whitespace() || c.is_ascii_punctuation() || "‘’“”„«»…–—¿¡".contains(c)
    });
    parts.filter_map(|part| part.parse::<Word>().ok()).any(|part| {
        let ending = part.strip_prefix(word.as_str());
        ending.is_some_and(|it| it.is_empty() || (it == "s" && word.length() > 2))
    })
}

/// As in `See 12-Down`, `With 3 Across, a pet`, `See 17` or `Theme of this puzzle`. `Go 2 down` is
/// about golf.
fn refers_to_grid(clue: &str) -> bool {
    let is_way = |text: &str, ways: [&str; 2]| {
        let first = text.split(|c: char| !c.is_alphabetic()).next();
        ways.into_iter().any(|way| first == Some(way))
    };
    let names_entry = clue.split(|c: char| c.is_ascii_digit()).skip(1).any(|after| {
        let joined = after.strip_prefix(['-', '–']).unwrap_or(after).to_lowercase();
        is_way(&joined, ["across", "down"]) || is_way(after.trim_start(), ["Across", "Down"])
    });
    let clue = clue.to_lowercase();
    let is_pointer = |it: &str| it.starts_with(|c: char| c.is_ascii_digit()) && it.len() < 11;
    let phrases = ["this puzzle", "this grid", "this crossword", "starred clue", "circled letter"];
    names_entry
        || clue.strip_prefix("see ").is_some_and(is_pointer)
        || phrases.into_iter().any(|phrase| clue.contains(phrase))
}
